import { setTimeout as sleep } from 'node:timers/promises';
import { type Db, Prisma, type Tx } from '@/server/database/client';
import { addActivityFacts } from './activity-facts';
import { inBatches } from './in-batches';
import { isUnrolled, isUnrolledJob, type Log, settledUntil } from './marks';
import { addQaFacts } from './qa-facts';
import { addSpendFacts } from './spend-facts';
import { addStageFacts, jobFacts, OLDEST_MINUTE, tokenFacts } from './stage-facts';

const BATCH_ROWS = 20_000;

interface Folding {
  /** The statements that add rows to the roll-ups. */
  add(rows: Prisma.Sql): Prisma.Sql[];
  /** Such a row may still change, so it waits. */
  isOpen?: Prisma.Sql;
}

const FOLDINGS: Record<Log, Folding> = {
  execution_events: { add: (events) => [addActivityFacts(events)] },
  model_calls: {
    add: (calls) => [addSpendFacts(calls), addStageFacts(tokenFacts(calls))],
    // Nobody ends a call whose worker died, or takes a batch's reply whose job is over.
    isOpen: Prisma.sql`(
      outcome IN ('reserved', 'batched') AND coalesce(expires_at > now() - interval '1 day', true)
      OR outcome = 'delivered' AND EXISTS (SELECT FROM generation_jobs job WHERE job.id = job_id AND finished_at IS NULL OFFSET 0))`,
  },
  qa_results: { add: (results) => [addQaFacts(results)] },
};

/** Brings the roll-ups up to date, from the very first row if they are new. Any number of workers may call it at once. */
export async function rollUp(db: Db, stopping?: AbortSignal): Promise<void> {
  const marks = await db.$queryRaw<{ log: Log }[]>`
    SELECT source AS log FROM rollup_marks WHERE open_ids <> '{}' OR rolled_id < CASE source
      WHEN 'execution_events' THEN (SELECT max(id) FROM execution_events)
      WHEN 'model_calls' THEN (SELECT max(id) FROM model_calls)
      WHEN 'qa_results' THEN (SELECT max(id) FROM qa_results) END`;
  for (const { log } of marks) await inBatches(db, (tx) => rollLog(tx, log), stopping);

  const projects = await db.$queryRaw<{ id: number }[]>`
    SELECT id FROM projects LEFT JOIN job_rollup_marks mark ON mark.project_id = id
    WHERE coalesce(rolled_until, '-infinity') < (SELECT max(finished_at) FROM generation_jobs WHERE project_id = projects.id)`;
  for (const { id } of projects) await inBatches(db, (tx) => rollJobs(tx, id), stopping);
}

/** Ids are drawn before their transactions commit, so the highest is noted first, and reached once those are over. */
async function rollLog(tx: Tx, log: Log): Promise<boolean> {
  const table = Prisma.raw(log);
  await tx.$executeRaw`
    UPDATE rollup_marks SET seen_id = greatest(seen_id, (SELECT max(id) FROM ${table})), seen_at = clock_timestamp()
    WHERE source = ${log} AND seen_id = rolled_id`;
  const mark = await tx.rollupMark.findUniqueOrThrow({ where: { source: log }, omit: { openIds: true } });
  // Dates hold whole milliseconds, and the next reading must be a later one.
  await sleep(2);
  if ((await settledUntil(tx)) <= mark.seenAt) return false;

  const last = Math.min(Number(mark.seenId), Number(mark.rolledId) + BATCH_ROWS);
  const rows = Prisma.sql`${table} WHERE ${isUnrolled(log)} AND id <= ${last}`;
  const { isOpen = Prisma.sql`false` } = FOLDINGS[log];
  const ofNoProject = log === 'execution_events';
  const additions = FOLDINGS[log]
    .add(Prisma.sql`(SELECT * FROM ${rows} AND NOT ${isOpen} AND (project_id IS NOT NULL OR ${ofNoProject}))`)
    .map((addition, at) => Prisma.sql`${Prisma.raw(`added_${at}`)} AS (${addition})`);
  await tx.$executeRaw`
    WITH ${Prisma.join(additions)}
    UPDATE rollup_marks SET rolled_id = ${last}, open_ids = ARRAY(SELECT id FROM ${rows} AND ${isOpen}) WHERE source = ${log}`;
  return last < mark.seenId;
}

async function rollJobs(tx: Tx, projectId: number): Promise<boolean> {
  const settled = await settledUntil(tx);
  const unrolled = Prisma.sql`generation_jobs WHERE ${isUnrolledJob(projectId)}`;
  const jobs = Prisma.sql`(SELECT * FROM ${unrolled} AND finished_at <= (SELECT until FROM batch))`;
  const [{ size }] = await tx.$queryRaw<[{ size: number }]>`
    WITH batch AS (
      SELECT max(finished_at) AS until, count(*)::integer AS size
      FROM (SELECT finished_at FROM ${unrolled} AND finished_at < ${settled} ORDER BY finished_at LIMIT ${BATCH_ROWS}) next
    ), added AS (${addStageFacts(jobFacts(jobs))}), marked AS (
      INSERT INTO job_rollup_marks SELECT ${projectId}, until FROM batch WHERE size > 0
      ON CONFLICT (project_id) DO UPDATE SET rolled_until = excluded.rolled_until
    ), dropped AS (
      DELETE FROM stage_rollups WHERE project_id = ${projectId} AND step_seconds = 60 AND starts_at < ${OLDEST_MINUTE}
    )
    SELECT size FROM batch`;
  return size === BATCH_ROWS;
}
