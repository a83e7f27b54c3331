import type { Db, Prisma } from '@/server/database/client';

/** Runs a search by its indexes. The planner does not count what it costs to read a text's words, and would read them all. */
export async function byIndex<Row>(db: Db, query: Prisma.Sql): Promise<Row[]> {
  const [, rows] = await db.$transaction([
    db.$executeRaw`
      SELECT set_config('enable_seqscan', 'off', true), set_config('max_parallel_workers_per_gather', '0', true),
        set_config('work_mem', '32MB', true), set_config('pg_trgm.word_similarity_threshold', '0.5', true)`,
    db.$queryRaw<Row[]>(query),
  ]);
  return rows;
}
