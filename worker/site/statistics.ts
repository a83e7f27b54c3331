import type { Tx } from '@/server/database/client';

// Until it has counted a large draft's rows, the planner takes its tables for small ones, and scans a whole project
// where it should probe an index. Autovacuum would count them a minute too late.

export const WORTH_COUNTING = 1000;

export async function countRecords(db: Tx): Promise<void> {
  await db.$executeRaw`ANALYZE (SKIP_LOCKED) publication_records (project_id, master_id, language, category_id, from_run, to_run)`;
}

export async function countFiles(db: Tx): Promise<void> {
  await db.$executeRaw`ANALYZE (SKIP_LOCKED) site_files (project_id, path, part, from_run, to_run)`;
}
