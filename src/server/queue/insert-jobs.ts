import { type NewJob, STAGES } from '@/domain/jobs';
import type { Tx } from '@/server/database/client';
import { jsonParameter } from '@/server/database/json-parameter';

export const JOBS_CHANNEL = 'forge_jobs';

/**
 * Queues jobs and wakes the workers. Call it last in a transaction, as `transact` does.
 *
 * A job whose dedupe key is already waiting joins that job, and locks it until this transaction commits, so the waiting
 * job cannot start too early to see what this transaction wrote. A blocked job with that key no longer needs a person.
 * An archived project's jobs wait in lanes that no worker serves, so that claims never step over them.
 */
export async function insertJobs(tx: Tx, jobs: readonly NewJob[]): Promise<void> {
  await tx.$executeRaw`
    WITH wanted AS (
      SELECT * FROM json_to_recordset(${jsonParameter(toRows(jobs))}::json) AS job(
        "projectId" integer, stage text, lane text, payload jsonb, "masterId" integer, language text, priority integer,
        "availableAt" timestamptz, "dedupeKey" text, "orderKey" text, "retryOf" bigint)
    ), inserted AS (
      INSERT INTO generation_jobs AS waiting
        (project_id, stage, lane, payload, master_id, language, priority, available_at, dedupe_key, order_key, retry_of)
      SELECT "projectId", stage,
        CASE WHEN "projectId" IN (SELECT project_id FROM archived_projects) AND stage <> 'cdn_cleanup'
          THEN 'archived:' || lane ELSE lane END,
        payload, "masterId", language, priority, coalesce("availableAt", now()), "dedupeKey", "orderKey", "retryOf"
      FROM wanted
      ON CONFLICT (dedupe_key) WHERE dedupe_key IS NOT NULL AND status = 'pending' AND locked_at IS NULL
      DO UPDATE SET
        priority = greatest(waiting.priority, excluded.priority),
        available_at = least(waiting.available_at, excluded.available_at)
      WHERE excluded.priority > waiting.priority OR excluded.available_at < waiting.available_at
    ), resolved AS (
      UPDATE generation_jobs SET resolved_at = now()
      WHERE id IN (
        SELECT blocked.id FROM wanted
        JOIN generation_jobs blocked ON blocked.project_id = wanted."projectId" AND blocked.dedupe_key = wanted."dedupeKey"
        WHERE blocked.status = 'blocked' AND blocked.resolved_at IS NULL
        FOR UPDATE OF blocked SKIP LOCKED)
    )
    SELECT pg_notify(${JOBS_CHANNEL}, '')`;
}

type Row = NewJob & { lane: string; priority: number };

/** One row per dedupe key, in the keys' order, so that two transactions never wait for each other's rows. */
function toRows(jobs: readonly NewJob[]): Row[] {
  const plain: Row[] = [];
  const keyed = new Map<string, Row>();
  for (const job of jobs) {
    const { lane, priority } = STAGES[job.stage];
    const row: Row = { ...job, lane, priority: priority + (job.priority ?? 0) };
    if (!job.dedupeKey) {
      plain.push(row);
      continue;
    }
    const twin = keyed.get(job.dedupeKey);
    if (twin) {
      row.priority = Math.max(row.priority, twin.priority);
      if (!twin.availableAt || (row.availableAt && twin.availableAt < row.availableAt))
        row.availableAt = twin.availableAt;
    }
    keyed.set(job.dedupeKey, row);
  }
  return [...plain, ...[...keyed.keys()].toSorted().map((key) => keyed.get(key)!)];
}
