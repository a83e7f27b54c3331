import { nameOf } from '@/domain/actor';
import { indexById } from '@/domain/collections';
import { applyEdits, type Signature } from '@/domain/content/edit';
import { mergeDocuments, mergeSources } from '@/domain/content/merge';
import { type Block, DESCRIPTION, descriptionOf, type Document, isDerived } from '@/domain/document/document';
import { withDerivedDescription } from '@/domain/document/make-document';
import { referenceLabels } from '@/domain/document/mask';
import { found, UserError } from '@/domain/errors';
import { replacerOf, type Search } from '@/domain/review/replace-text';
import { addRevisions, type NewRevision } from '@/server/content/add-revisions';
import { signatureOf } from '@/server/content/change-page';
import { loadRevisions } from '@/server/content/load-revisions';
import { lockPages } from '@/server/content/lock-articles';
import type { Unit } from '@/server/database/unit-of-work';

export interface Replacement extends Search {
  projectId: number;
  /** The revisions that were previewed, with the blocks to change. */
  pages: { pageId: number; revisionId: number; blockIds: string[] }[];
}

export interface ReplacedPages {
  pages: number;
  /** New revisions that differ from an approved one by the replacement alone, so that the preview was their review. */
  approvableIds: number[];
}

/** A derived description that changes along with its paragraph stays derived. */
function applyReplacements(document: Document, texts: Record<string, string>, signature: Signature): Document {
  const { [DESCRIPTION]: description, ...others } = texts;
  if (description !== undefined && isDerived(document.blocks[1])) {
    const followed = withDerivedDescription(applyEdits(document, { texts: others }, signature));
    if (descriptionOf(followed) !== descriptionOf(document)) return followed;
  }
  return applyEdits(document, { texts }, signature);
}

/** Applies a previewed replacement as the person's edit of each page, merged with whatever has happened to it since. */
export async function replaceInPages(unit: Unit, { projectId, pages, ...search }: Replacement): Promise<ReplacedPages> {
  const previewed = new Map(pages.map((page) => [page.pageId, page]));
  const locked = await lockPages(unit.tx, { projectId, id: { in: [...previewed.keys()] } });
  found(locked.length === previewed.size || undefined, 'page');
  const revisions = await loadRevisions(
    unit.tx,
    locked.flatMap(({ id, headRevisionId }) => [headRevisionId, previewed.get(id)!.revisionId]),
  );
  const replace = replacerOf(search);
  const signature = signatureOf(unit);
  const author = { kind: 'person', name: nameOf(unit.actor) } as const;
  /** The new hashes of source blocks, by article, old hash and number of replacements. */
  const sourceHashes = new Map<string, string>();

  const changed = locked
    .toSorted((a, b) => Number(b.isSource) - Number(a.isSource))
    .flatMap((page): (NewRevision & { isApprovable: boolean }) | [] => {
      const { revisionId, blockIds } = previewed.get(page.id)!;
      const base = found(revisions(revisionId)?.pageId === page.id ? revisions(revisionId) : undefined, 'revision');
      const head = revisions(page.headRevisionId)!;
      if (base.document.unaligned !== head.document.unaligned) {
        throw new UserError('A translation was replaced since the preview; search again.', 'conflict');
      }
      const [labels, wanted] = [referenceLabels(base.document.blocks), new Set(blockIds)];
      const hits = base.document.blocks.flatMap((block) => {
        const replaced = wanted.has(block.id) ? replace(block, labels) : undefined;
        return replaced?.isSafe ? { id: block.id, before: block, ...replaced } : [];
      });
      if (hits.length === 0) return [];
      const texts = Object.fromEntries(hits.map(({ id, text }) => [id, text]));
      const edited = applyReplacements(base.document, texts, signature);

      // Where a source block and its translation get the same replacements, the one still renders the other.
      const hitOf = indexById(hits);
      const follow = (block: Block): Block => {
        const hit = hitOf.get(block.id);
        if (!hit) return block;
        const key = `${page.masterId} ${hit.before.sourceHash ?? hit.before.hash} ${hit.count}`;
        if (page.isSource) sourceHashes.set(key, block.hash);
        return block.sourceHash ? { ...block, sourceHash: sourceHashes.get(key) ?? block.sourceHash } : block;
      };
      const mine: Document = { ...edited, blocks: edited.blocks.map(follow) };
      return {
        pageId: page.id,
        document: (page.isSource ? mergeSources : mergeDocuments)(base.document, head.document, mine, signature.at),
        sourceRevisionId: head.sourceRevisionId,
        author,
        reason: 'replace',
        isApprovable: head.id === base.id && head.id === page.approvedRevisionId,
      };
    });

  const added = await addRevisions(unit, changed);
  const approvableIds = changed.filter(({ isApprovable }) => isApprovable).map(({ pageId }) => added.get(pageId)!);
  return { pages: added.size, approvableIds };
}
