import { sha256 } from '@/domain/hash';
import { nestStrings } from '@/domain/strings/nest-strings';
import { stringsPath } from '@/domain/sync/objects';
import { loadRevisions } from '@/server/content/load-revisions';
import { loadManifest, releasedFiles } from '@/server/publishing/released-files';
import type { Release } from '@/server/publishing/releases';
import type { Runtime } from '@/server/runtime';
import type { StringPage } from '@/server/sync/deliverables';
import { searchFiles } from '@worker/site/search/search-files';
import type { Bucket } from './bucket-client';
import { isOwn } from './survey';

/** Files that a bucket should hold. A file is uploaded when its version differs from the one that was delivered. */
export interface ObjectSet {
  versions: Map<string, string>;
  read(paths: ReadonlySet<string>): AsyncIterable<{ path: string; bytes: Uint8Array }>;
}

export async function siteObjects(runtime: Runtime, release: Release): Promise<ObjectSet> {
  const entries = await loadManifest(runtime.db, release);
  const search = await searchFiles(runtime.db, release.projectId);
  return {
    versions: new Map([...entries, ...search.entries].map((entry) => [entry.path, entry.sha256])),
    async *read(paths) {
      const isWanted = ({ path }: { path: string }): boolean => paths.has(path);
      yield* releasedFiles(runtime, release, entries.filter(isWanted));
      yield* search.read(new Set(search.entries.filter(isWanted).map(({ path }) => path)));
    },
  };
}

/** With `merge`, a file keeps the keys that it had, since applications already in use may still ask for them. */
export function stringObjects({ db }: Runtime, pages: readonly StringPage[], merge?: Bucket): ObjectSet {
  const byPath = new Map(pages.map((page) => [stringsPath(page.name, page.language), page]));
  return {
    versions: new Map([...byPath].map(([path, { revisionId }]) => [path, sha256(`revision ${revisionId}`)])),
    async *read(paths) {
      for (const [path, { revisionId }] of byPath) {
        if (!paths.has(path)) continue;
        const document = (await loadRevisions(db, [revisionId]))(revisionId)?.document;
        const earlier = await merge?.read(path);
        // Someone's own file is only here once a person has asked to have it replaced, and it need not be JSON.
        const kept: unknown = earlier && isOwn(earlier, path) ? JSON.parse(earlier.bytes.toString()) : undefined;
        yield { path, bytes: Buffer.from(nestStrings(document, kept)) };
      }
    },
  };
}
