import { bodyOf, type Document } from '@/domain/document/document';
import { type LinkTargets, listReferences } from '@/domain/document/references';
import { renderBlocks } from '@/domain/document/render';
import type { Page } from '@/generated/prisma/client';
import { loadRevisions } from '@/server/content/load-revisions';
import type { Tx } from '@/server/database/client';

function addressesIn(document: Document): string[] {
  return listReferences(renderBlocks(bodyOf(document)).html).map(({ address }) => address);
}

/**
 * A file's link targets, and those that it has dropped but other text of its article still uses: what is live until the
 * change is approved, and translations that have yet to follow it.
 */
export async function keepUsedTargets(tx: Tx, page: Page, file: Document, targets: LinkTargets): Promise<LinkTargets> {
  const lost = Object.entries(page.linkTargets as LinkTargets).filter(([address]) => !Object.hasOwn(targets, address));
  if (lost.length === 0) return targets;
  const users = await tx.page.findMany({ where: page.isSource ? { masterId: page.masterId } : { id: page.id } });
  const ids = users.flatMap(({ approvedRevisionId, headRevisionId }) => [approvedRevisionId, headRevisionId]);
  const revisions = await loadRevisions(tx, ids);
  const used = new Set([...new Set(ids)].flatMap((id) => (id === null ? [] : addressesIn(revisions(id)!.document))));
  // One that the file still has leads nowhere now.
  for (const address of addressesIn(file)) used.delete(address);
  return { ...Object.fromEntries(lost.filter(([address]) => used.has(address))), ...targets };
}
