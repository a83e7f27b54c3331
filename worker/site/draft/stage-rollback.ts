import { Prisma, type Tx } from '@/server/database/client';
import type { Release } from '@/server/publishing/releases';

const TABLES = [
  ['publication_records', 'master_id'],
  ['category_records', 'category_id'],
] as const;

/** Gives the draft the records of an earlier release. Addresses made since then become redirects. */
export async function stageRollback(tx: Tx, { projectId, runId }: Release, restoredRunId: number): Promise<void> {
  for (const [name, column] of TABLES) {
    const table = Prisma.raw(name);
    const owner = Prisma.raw(column);
    await tx.$executeRaw`
      UPDATE ${table} SET to_run = ${runId} WHERE from_run > ${restoredRunId} AND project_id = ${projectId} AND to_run IS NULL`;
    await tx.$executeRaw`
      INSERT INTO ${table}
      SELECT copy.* FROM ${table} old, jsonb_populate_record(old, jsonb_build_object(
        'from_run', ${runId}::integer, 'to_run', NULL,
        'former_slugs', ARRAY(
          SELECT slug FROM ${table} WHERE ${owner} = old.${owner} AND language = old.language AND slug <> old.slug
          UNION SELECT unnest(old.former_slugs) ORDER BY slug))) copy
      WHERE old.project_id = ${projectId} AND old.from_run <= ${restoredRunId} AND old.to_run > ${restoredRunId}`;
  }
}
