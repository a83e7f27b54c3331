import { groupBy, indexById, unique } from '@/domain/collections';
import type { Document } from '@/domain/document/document';
import { citedBy, type DraftContext, type Grounding, type SourcePassage } from '@/domain/knowledge/grounding';
import type { Tx } from '@/server/database/client';

export interface GroundedDraft {
  revisionId: number;
  pageId: number;
  document: Document;
  context: DraftContext;
  /** The passages' ids, by block position. */
  cites: string[][];
}

interface Row {
  sourceId: number;
  revisionIds: number[];
  ids: string[];
  hashes: string[];
  passages: SourcePassage[];
  blocks: { id: string; hash: string; cites: string[] }[];
  skills: string[];
}

export async function saveGroundings(tx: Tx, drafts: readonly GroundedDraft[]): Promise<void> {
  if (drafts.length === 0) return;
  await tx.grounding.createMany({
    data: drafts.map(({ revisionId, pageId, document, context, cites }) => ({
      revisionId,
      pageId,
      passages: context.passages.map((passage) => ({ ...passage })),
      blocks: document.blocks.map(({ id, hash }, at) => ({ id, hash, cites: cites[at] ?? [] })),
      skills: context.skills.map(({ name }) => name),
    })),
  });
}

/** Of a page's drafts, newest first, the one that a text descends from. After a restore that is not the newest. */
function groundingOf(drafts: readonly Row[]): Grounding {
  const kept = ({ blocks, hashes }: Row): number => blocks.filter(({ hash }) => hashes.includes(hash)).length;
  const { ids, blocks, passages, skills } = drafts.reduce((best, draft) => (kept(draft) > kept(best) ? draft : best));
  const [drafted, offered] = [indexById(blocks), indexById(passages)];
  const cited = ids.map((id): Grounding['cited'][number] => [
    id,
    drafted.get(id)?.cites.map((cite) => offered.get(cite)!) ?? [],
  ]);
  return { offered: passages, cited: cited.filter(([, own]) => own.length > 0), skills };
}

/** What revisions rest on; a translation rests on what its source does. A text that no model drafted has no entry. */
export async function loadGroundings(
  tx: Pick<Tx, '$queryRaw'>,
  revisionIds: readonly number[],
): Promise<Map<number, Grounding>> {
  if (revisionIds.length === 0) return new Map();
  const rows = await tx.$queryRaw<Row[]>`
    SELECT source.id AS "sourceId", wanted.ids AS "revisionIds", draft.passages, draft.blocks, draft.skills,
      jsonb_path_query_array(source.document, '$.blocks[*].id') AS ids,
      jsonb_path_query_array(source.document, '$.blocks[*].hash') AS hashes
    FROM (
      SELECT coalesce(source_revision_id, id) AS id, array_agg(id) AS ids FROM generated_contents
      WHERE id = ANY(${revisionIds}::integer[]) GROUP BY 1) wanted
    JOIN generated_contents source ON source.id = wanted.id
    JOIN groundings draft ON draft.page_id = source.page_id AND draft.revision_id <= source.id
    ORDER BY draft.revision_id DESC`;
  return new Map(
    [...groupBy(rows, ({ sourceId }) => sourceId).values()].flatMap((drafts) => {
      const grounding = groundingOf(drafts);
      return drafts[0]!.revisionIds.map((id) => [id, grounding] as const);
    }),
  );
}

export async function loadGrounding(tx: Tx, revisionId: number): Promise<Grounding | undefined> {
  return (await loadGroundings(tx, [revisionId])).get(revisionId);
}

/** For writing blocks again: the texts that they cite, as far as those are still accepted. */
export async function loadCitedTexts(
  tx: Tx,
  revisionIds: readonly number[],
): Promise<(revisionId: number, blockIds: readonly string[]) => string[]> {
  const groundings = await loadGroundings(tx, revisionIds);
  const assetIds = unique([...groundings.values()].flatMap(({ offered }) => offered.map(({ assetId }) => assetId)));
  const where = { id: { in: assetIds }, withdrawnAt: null };
  const accepted = indexById(
    assetIds.length > 0 ? await tx.knowledgeAsset.findMany({ where, select: { id: true } }) : [],
  );
  return (revisionId, blockIds) =>
    unique(blockIds.flatMap((id) => citedBy(groundings.get(revisionId), id)))
      .filter(({ assetId }) => accepted.has(assetId))
      .map(({ text }) => text);
}
