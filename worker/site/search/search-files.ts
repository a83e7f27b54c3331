import { chunks } from '@/domain/collections';
import { searchBundle } from '@/domain/site/paths';
import { Prisma, type Tx } from '@/server/database/client';
import { jsonRows } from '@/server/database/json-rows';

/** A condition on `search_files`, as a range that its key can serve. "0" follows "/". */
export function isBelow(folder: string): Prisma.Sql {
  return Prisma.sql`path > ${folder} AND path < ${`${folder.slice(0, -1)}0`}`;
}

/** A language's stored search index. Each entry file comes after the files that it names. */
export function listSearchFiles(
  db: Tx,
  projectId: number,
  language: string,
): Promise<{ path: string; sha256: string }[]> {
  return jsonRows(
    db,
    Prisma.sql`SELECT path, sha256 FROM search_files WHERE project_id = ${projectId} AND ${isBelow(searchBundle(language))}
      ORDER BY path LIKE '%.json', path`,
  );
}

export async function* readSearchFiles(
  db: Tx,
  projectId: number,
  paths: readonly string[],
): AsyncGenerator<{ path: string; bytes: Uint8Array }> {
  for (const batch of chunks(paths, 100)) {
    yield* await db.$queryRaw<{ path: string; bytes: Uint8Array }[]>`
      SELECT path, bytes FROM search_files WHERE project_id = ${projectId} AND path = ANY(${batch}::text[])
      ORDER BY path LIKE '%.json', path`;
  }
}
