import { Prisma, type Tx } from '@/server/database/client';

/** The tables that are rolled up in the order of their ids. */
export type Log = 'execution_events' | 'model_calls' | 'qa_results';

// A mark is read in the statement that reads the roll-ups, so no row is missed or counted twice. The idle upper bounds
// make the planner expect few rows; it would take an open range for a third of the table.

/** A condition on a log's rows: those that the roll-ups lack. */
export function isUnrolled(log: Log): Prisma.Sql {
  const mark = (column: string): Prisma.Sql =>
    Prisma.sql`(SELECT ${Prisma.raw(column)} FROM rollup_marks WHERE source = ${log})`;
  const isNew = Prisma.sql`id > ${mark('rolled_id')} AND id < 9223372036854775807`;
  return log === 'model_calls' ? Prisma.sql`(${isNew} OR id = ANY(${mark('open_ids')}::bigint[]))` : isNew;
}

export function jobsRolledUntil(projectId: number): Prisma.Sql {
  return Prisma.sql`coalesce((SELECT rolled_until FROM job_rollup_marks WHERE project_id = ${projectId}), '-infinity')`;
}

/** A condition on `generation_jobs`: a project's finished jobs that the roll-ups lack. */
export function isUnrolledJob(projectId: number): Prisma.Sql {
  return Prisma.sql`project_id = ${projectId} AND finished_at > ${jobsRolledUntil(projectId)} AND finished_at < 'infinity'`;
}

/**
 * Every transaction that began before this moment is over, so nothing older can still be committed. One that is older than
 * Forge allows its own to be is somebody else's, and another role's, whose start is hidden, is taken to be that old.
 */
export async function settledUntil(tx: Tx): Promise<Date> {
  const [{ moment }] = await tx.$queryRaw<[{ moment: Date }]>`
    SELECT least(statement_timestamp(), min(began)) AS moment FROM (
      SELECT CASE WHEN backend_type IS NULL THEN now() - interval '15 minutes' ELSE xact_start END AS began
      FROM pg_stat_activity
      WHERE datname = current_database() AND pid <> pg_backend_pid() AND usesysid IS NOT NULL
    ) others WHERE began >= now() - interval '15 minutes'`;
  return moment;
}
