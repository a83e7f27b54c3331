// Each <file> of an export names the revisions that it was made from, so an import can make its units again.
import type { LoadedRevision } from '@/server/content/load-revisions';

export interface Origin<Revision = LoadedRevision> {
  /** None if the page had no translation. */
  translation?: Revision;
  /** Only if the translation, if any, did not render it yet. */
  newerSource?: Revision;
}

/** The hash keeps a file from another installation off a revision that happens to have the same number. */
function nameOf(role: string, revision: LoadedRevision | undefined): string {
  return revision ? `-${role}-${revision.id}-${revision.contentSha256.slice(0, 12)}` : '';
}

export function writeOrigin(pageId: number, { translation, newerSource }: Origin): string {
  return `forge${nameOf('revision', translation) || `-page-${pageId}`}${nameOf('source', newerSource)}`;
}

export function readOrigin(original: string): Origin<number> & { pageId?: number } {
  const found = /forge-(?:revision-(\d{1,9})-\w+|page-(\d{1,9}))(?:-source-(\d{1,9})-)?/.exec(original) ?? [];
  const [, translation, pageId, newerSource] = Array.from(found, (digits) => Number(digits) || undefined);
  return { translation, pageId, newerSource };
}
