import { POLICY } from '@/domain/actor';
import type { StageName } from '@/domain/jobs';
import type { Db } from '@/server/database/client';
import { transact } from '@/server/database/unit-of-work';
import { type Held, isAmong, stillLeased } from './leases';
import type { Finished, Stage } from './stage';

export type FinishedJob = Finished<StageName, unknown, unknown>;

/** Finishes jobs, saves their results and queues successors in one transaction. A job that lost its lease saves nothing. */
export async function completeJobs(db: Db, stage: Stage, finished: readonly FinishedJob[]): Promise<void> {
  const partial = finished.filter(({ result }) => stage.isPartial?.(result)).map(({ job }) => job.id);
  await transact(db, POLICY, async (unit) => {
    // Finishing comes first, since it also locks the jobs: none can be reaped or cancelled while results are saved.
    const ended = await unit.tx.$queryRaw<Held[]>`
      WITH ended AS (
        UPDATE generation_jobs
        SET status = CASE WHEN id = ANY(${partial}::bigint[]) THEN 'partial' ELSE 'done' END::job_status,
          finished_at = clock_timestamp(), error_code = NULL, error_message = NULL
        WHERE ${stillLeased(finished.map(({ job }) => job))}
        RETURNING id, project_id, status, lease_token
      ), recorded AS (
        INSERT INTO execution_events (project_id, type, data)
        SELECT project_id, 'job.' || status, jsonb_build_object('stage', ${stage.name}::text, 'jobIds', array_agg(id))
        FROM ended GROUP BY project_id, status
      )
      SELECT lease_token::text AS token, json_agg(id) AS ids FROM ended GROUP BY lease_token`;
    const wasEnded = isAmong(ended);
    const held = finished.filter(({ job }) => wasEnded(job));
    if (held.length > 0) await stage.save(unit, held);
  });
}
