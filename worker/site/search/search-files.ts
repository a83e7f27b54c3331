import { chunks } from '@/domain/collections';
import { Prisma, type Tx } from '@/server/database/client';
import { jsonRows } from '@/server/database/json-rows';
import type { FileSet } from '@worker/site/export/mirror';

/** The stored search index. Each entry file comes after the files that it names. */
export async function searchFiles(db: Tx, projectId: number): Promise<FileSet> {
  return {
    entries: await jsonRows(
      db,
      Prisma.sql`SELECT path, sha256 FROM search_files WHERE project_id = ${projectId} ORDER BY path LIKE '%.json', path`,
    ),
    async *read(paths) {
      for (const batch of chunks([...paths], 100)) {
        yield* await db.$queryRaw<{ path: string; bytes: Uint8Array }[]>`
          SELECT path, bytes FROM search_files WHERE project_id = ${projectId} AND path = ANY(${batch}::text[])
          ORDER BY path LIKE '%.json'`;
      }
    },
  };
}
