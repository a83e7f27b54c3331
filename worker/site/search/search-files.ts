import { chunks } from '@/domain/collections';
import { SEARCH_FOLDER, searchBundle } from '@/domain/site/paths';
import { Prisma, type Tx } from '@/server/database/client';
import { jsonRows } from '@/server/database/json-rows';
import type { FileSet } from '@worker/site/export/mirror';

/** A condition on `search_files`, as a range that its key can serve. "0" follows "/". */
export function isBelow(folder: string): Prisma.Sql {
  return Prisma.sql`path > ${folder} AND path < ${`${folder.slice(0, -1)}0`}`;
}

/** The stored search index, or one language's. Each entry file comes after the files that it names. */
export async function searchFiles(db: Tx, projectId: number, language?: string): Promise<FileSet> {
  const folder = language ? searchBundle(language) : `${SEARCH_FOLDER}/`;
  return {
    entries: await jsonRows(
      db,
      Prisma.sql`SELECT path, sha256 FROM search_files WHERE project_id = ${projectId} AND ${isBelow(folder)}
        ORDER BY path LIKE '%.json', path`,
    ),
    async *read(paths) {
      for (const batch of chunks([...paths], 100)) {
        yield* await db.$queryRaw<{ path: string; bytes: Uint8Array }[]>`
          SELECT path, bytes FROM search_files WHERE project_id = ${projectId} AND path = ANY(${batch}::text[])
          ORDER BY path LIKE '%.json', path`;
      }
    },
  };
}
