import { sha256 } from '@/domain/hash';
import { nestStrings } from '@/domain/strings/nest-strings';
import { stringsPath } from '@/domain/sync/objects';
import { loadRevisions } from '@/server/content/load-revisions';
import type { Runtime } from '@/server/runtime';
import type { StringPage } from '@/server/sync/deliverables';
import type { FileSet } from '@worker/site/site-files';
import type { Bucket } from './bucket-client';
import { isOwn } from './survey';

/** Files that a bucket should hold. A file is uploaded when its version differs from the one that was delivered. */
export interface ObjectSet extends Pick<FileSet, 'read'> {
  /** By path. Without these, a file's version is its hash. */
  versions?: Map<string, string>;
}

/** With `merge`, a file keeps the keys that it had, since applications already in use may still ask for them. */
export function stringObjects({ db }: Runtime, pages: readonly StringPage[], merge?: Bucket): Required<ObjectSet> {
  const byPath = new Map(pages.map((page) => [stringsPath(page.name, page.language), page]));
  return {
    versions: new Map([...byPath].map(([path, { revisionId }]) => [path, sha256(`revision ${revisionId}`)])),
    async *read(paths) {
      for (const path of paths) {
        const { revisionId } = byPath.get(path)!;
        const document = (await loadRevisions(db, [revisionId]))(revisionId)?.document;
        const earlier = await merge?.read(path);
        // Someone's own file is only here once a person has asked to have it replaced, and it need not be JSON.
        const kept: unknown = earlier && isOwn(earlier, path) ? JSON.parse(earlier.bytes.toString()) : undefined;
        yield { path, bytes: Buffer.from(nestStrings(document, kept)) };
      }
    },
  };
}
