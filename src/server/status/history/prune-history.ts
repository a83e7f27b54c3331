import type { Db, Tx } from '@/server/database/client';
import { inBatches } from './in-batches';
import { jobsRolledUntil } from './marks';

const BATCH_ROWS = 2000;

/** Removes what is older than `days` and no longer needed, once it is in the roll-ups. With 0 it keeps everything. */
export async function pruneHistory(db: Db, days: number, stopping?: AbortSignal): Promise<void> {
  if (days === 0) return;
  for (const { projectId } of await db.jobRollupMark.findMany())
    await inBatches(db, (tx) => pruneJobs(tx, projectId, days), stopping);
  await inBatches(db, (tx) => pruneEvents(tx, days), stopping);
}

/**
 * A job that a person may still retry stays. The ledger keeps every call and its cost, and loses two kinds of text: dead ends,
 * which only their own job replays, and replies that their job saved as a revision.
 */
async function pruneJobs(tx: Tx, projectId: number, days: number): Promise<boolean> {
  const [{ size }] = await tx.$queryRaw<[{ size: number }]>`
    WITH gone AS (
      DELETE FROM generation_jobs WHERE id = ANY(ARRAY(
        SELECT id FROM generation_jobs
        WHERE project_id = ${projectId} AND finished_at < now() - make_interval(days => ${days})
          AND finished_at <= ${jobsRolledUntil(projectId)}
          AND (resolved_at IS NOT NULL OR status <> 'blocked' AND error_code IS DISTINCT FROM 'CANCELLED')
        ORDER BY finished_at LIMIT ${BATCH_ROWS} FOR UPDATE SKIP LOCKED))
      RETURNING id, status
    ), emptied AS (
      UPDATE model_calls call SET result = NULL, request_hash = ''
      WHERE job_id = ANY(ARRAY(SELECT id FROM gone)) AND result IS NOT NULL AND (
        outcome = 'invalid'
        OR outcome = 'ok' AND stage IN ('source_content', 'transcreation')
          AND job_id IN (SELECT id FROM gone WHERE status = 'done')
          AND EXISTS (
            SELECT FROM pages page JOIN generated_contents revision ON revision.page_id = page.id
            WHERE page.master_id = call.master_id AND page.language = call.language AND revision.job_id = call.job_id
            OFFSET 0))
    )
    SELECT count(*)::integer AS size FROM gone`;
  return size === BATCH_ROWS;
}

/** What a person did stays. Forge's own events live on as lines of the activity log. */
async function pruneEvents(tx: Tx, days: number): Promise<boolean> {
  const advanced = await tx.$executeRaw`
    WITH mark AS (SELECT * FROM rollup_marks WHERE source = 'execution_events'), next AS (
      SELECT id, actor, created_at < now() - make_interval(days => ${days}) AS is_old FROM execution_events
      WHERE id > (SELECT pruned_id FROM mark) AND id <= (SELECT rolled_id FROM mark) ORDER BY id LIMIT ${BATCH_ROWS}
    ), old AS (
      SELECT * FROM (SELECT id, actor, bool_and(is_old) OVER (ORDER BY id) AS is_due FROM next) judged WHERE is_due
    ), gone AS (
      DELETE FROM execution_events WHERE id = ANY(ARRAY(SELECT id FROM old WHERE actor IS NULL))
    )
    UPDATE rollup_marks SET pruned_id = (SELECT max(id) FROM old) WHERE source = 'execution_events' AND EXISTS (SELECT FROM old)`;
  return advanced > 0;
}
