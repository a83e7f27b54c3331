import { groupBy } from '@/domain/collections';
import type { Document } from '@/domain/document/document';
import { holdsRevision, withOfferedBlocks } from '@/domain/import/merge-base';
import type { Page } from '@/generated/prisma/client';
import { type LoadedRevision, loadRevisions } from '@/server/content/load-revisions';
import type { Tx } from '@/server/database/client';
import { jsonParameter } from '@/server/database/json-parameter';
import type { ContentFile } from './read-content-folder';

export interface Base {
  /** What the file is compared with; missing if it was never read. */
  document?: Document;
  /** The page's file revision, which is usually its head too. */
  lastRead?: LoadedRevision;
  /** Set where the file says just what this revision says, so that there is nothing to merge. */
  heldRevisionId?: number;
}

/** Forgets the offers up to these revisions: a file that goes back to one of them later was changed by a person. */
export async function settleOffers(tx: Tx, taken: readonly { pageId: number; revisionId: number }[]): Promise<void> {
  if (taken.length === 0) return;
  await tx.$executeRaw`
    DELETE FROM offered_revisions offer
    USING json_to_recordset(${jsonParameter(taken)}::json) AS taken("pageId" integer, "revisionId" integer)
    WHERE offer.page_id = taken."pageId" AND offer.revision_id <= taken."revisionId"`;
}

/**
 * The base of each file's merge, by page: the file as it was last read, with whatever it has since taken of Forge's own
 * commits and pull requests. That is why those are never mistaken for a person's change.
 */
export async function findBases(
  tx: Tx,
  placed: readonly { file: ContentFile; page: Page }[],
): Promise<Map<number, Base>> {
  const offers = await tx.offeredRevision.findMany({
    where: { pageId: { in: placed.map(({ page }) => page.id) } },
    orderBy: { revisionId: 'asc' },
  });
  const revisions = await loadRevisions(tx, [
    ...placed.map(({ page }) => page.fileRevisionId),
    ...offers.map(({ revisionId }) => revisionId),
  ]);
  const offersByPage = groupBy(offers, ({ pageId }) => pageId);
  const taken: typeof offers = [];

  function baseOf(file: Document, page: Page): Base {
    const own = offersByPage.get(page.id) ?? [];
    const offered = own.map(({ revisionId }) => revisions(revisionId)!);
    const lastRead = revisions(page.fileRevisionId);
    // A source's archived key is a change when it returns; a translation's file may have kept its own all along.
    const holds = ({ document }: LoadedRevision): boolean =>
      holdsRevision(file, page.isSource ? { blocks: document.blocks } : document);
    if (lastRead && holds(lastRead)) {
      return { document: lastRead.document, heldRevisionId: lastRead.id };
    }
    const whole = offered.findLast(holds);
    if (whole) {
      taken.push({ pageId: page.id, revisionId: whole.id });
      return { document: whole.document, heldRevisionId: whole.id };
    }
    let document = lastRead?.document;
    for (const offer of offered) {
      const mixed = withOfferedBlocks(file, document, offer.document);
      if (mixed) taken.push({ pageId: page.id, revisionId: offer.id });
      document = mixed ?? document;
    }
    return { document, lastRead };
  }

  const bases = new Map(placed.map(({ file, page }) => [page.id, baseOf(file.document, page)]));
  await settleOffers(tx, taken);
  return bases;
}
