import type { Block, Document } from '@/domain/document/document';
import type { Tx } from '@/server/database/client';
import { jsonParameter } from '@/server/database/json-parameter';

interface ApprovedTranslation {
  projectId: number;
  language: string;
  revisionId: number;
  document: Document;
}

const isWorthReusing = (block: Block): boolean => !!block.sourceHash && block.by !== 'forge' && !block.demo;

/** Notes approved blocks for reuse. The newest wording wins, but the model's never replaces a person's. */
export async function remember(tx: Tx, translations: readonly ApprovedTranslation[]): Promise<void> {
  const rows = translations.flatMap(({ projectId, language, revisionId, document }) =>
    document.blocks
      .filter(isWorthReusing)
      .map((block) => [projectId, language, block.sourceHash, revisionId, block.by === 'person']),
  );
  if (rows.length === 0) return;
  await tx.$executeRaw`
    INSERT INTO translation_memory AS known (project_id, language, source_sha256, revision_id, by_person)
    SELECT DISTINCT ON (1, 2, 3) (row->>0)::integer, row->>1, row->>2, (row->>3)::integer, (row->>4)::boolean
    FROM jsonb_array_elements(${jsonParameter(rows)}::jsonb) AS row
    ORDER BY 1, 2, 3, 5 DESC
    ON CONFLICT (project_id, language, source_sha256)
    DO UPDATE SET revision_id = excluded.revision_id, by_person = excluded.by_person
    WHERE excluded.by_person OR NOT known.by_person`;
}

/** Approved translations of each page's source blocks, by the source block's hash. */
export async function recall(
  tx: Tx,
  projectId: number,
  pages: readonly { language: string; hashes: string[] }[],
): Promise<Map<string, Block>[]> {
  const memories = pages.map(() => new Map<string, Block>());
  if (pages.every(({ hashes }) => hashes.length === 0)) return memories;
  const wanted = pages.map((page, at) => ({ ...page, at }));
  // Only the blocks leave the database: a heading that two articles share is not worth a whole document.
  const found = await tx.$queryRaw<{ at: number; block: string }[]>`
    SELECT at, block::text
    FROM json_to_recordset(${jsonParameter(wanted)}::json) AS page(at integer, language text, hashes text[]),
      LATERAL (
        SELECT revision_id, array_agg(source_sha256) AS hashes FROM translation_memory
        WHERE project_id = ${projectId} AND language = page.language AND source_sha256 = ANY(page.hashes)
        GROUP BY revision_id) known,
      jsonb_array_elements((SELECT document->'blocks' FROM generated_contents WHERE id = known.revision_id)) block
    WHERE block->>'sourceHash' = ANY(known.hashes)`;
  for (const { at, block: text } of found) {
    const block = JSON.parse(text) as Block;
    const first = memories[at]!.get(block.sourceHash!);
    const isBetter = !first || (block.by === 'person' && first.by !== 'person');
    if (isWorthReusing(block) && isBetter) memories[at]!.set(block.sourceHash!, block);
  }
  return memories;
}
