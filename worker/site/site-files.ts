import { chunks } from '@/domain/collections';
import { SEARCH_FOLDER } from '@/domain/site/paths';
import { Prisma } from '@/server/database/client';
import { jsonValues } from '@/server/database/json-rows';
import { inRun } from '@/server/publishing/release-sql';
import { loadManifest, releasedFiles } from '@/server/publishing/released-files';
import type { Release } from '@/server/publishing/releases';
import type { Runtime } from '@/server/runtime';
import { listSearchFiles, readSearchFiles } from './search/search-files';

export interface FileSet {
  entries(): AsyncIterable<{ path: string; sha256: string }>;
  read(paths: readonly string[]): AsyncIterable<{ path: string; bytes: Uint8Array }>;
}

const FILES_AT_ONCE = 1000;

const isOfSearch = (path: string): boolean => path.startsWith(`${SEARCH_FOLDER}/`);

/** A release and its search index. A part's files come together, so that one that this machine lacks is rendered once. */
export function siteFiles(runtime: Runtime, release: Release): FileSet {
  const { db } = runtime;
  const { projectId, runId } = release;
  return {
    async *entries() {
      const paths = await jsonValues<string>(
        db,
        Prisma.sql`SELECT path FROM site_files f WHERE project_id = ${projectId} AND ${inRun('f', runId)} ORDER BY part`,
      );
      for (const some of chunks(paths, FILES_AT_ONCE)) yield* await loadManifest(db, release, some);
      const languages = await jsonValues<string>(
        db,
        Prisma.sql`SELECT DISTINCT language FROM search_files WHERE project_id = ${projectId}`,
      );
      for (const language of languages) yield* await listSearchFiles(db, projectId, language);
    },
    async *read(paths) {
      for (const some of chunks(paths, FILES_AT_ONCE)) {
        yield* releasedFiles(runtime, release, await loadManifest(db, release, some));
        yield* readSearchFiles(db, projectId, some.filter(isOfSearch));
      }
    },
  };
}
