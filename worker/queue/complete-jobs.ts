import { POLICY } from '@/domain/actor';
import type { StageName } from '@/domain/jobs';
import type { Db } from '@/server/database/client';
import { transact } from '@/server/database/unit-of-work';
import { lockLeases } from './leases';
import type { Finished, Stage } from './stage';

export type FinishedJob = Finished<StageName, unknown, unknown>;

/** Saves results, finishes their jobs and queues successors in one transaction. A job that lost its lease saves nothing. */
export async function completeJobs(db: Db, stage: Stage, finished: readonly FinishedJob[]): Promise<void> {
  await transact(db, POLICY, async (unit) => {
    const tokens = await lockLeases(
      unit.tx,
      finished.map(({ job }) => job),
    );
    const held = finished.filter(({ job }) => tokens.has(job.leaseToken));
    if (held.length === 0) return;
    await stage.save(unit, held);
    const ids = held.map(({ job }) => job.id);
    const partial = held.filter(({ result }) => stage.isPartial?.(result)).map(({ job }) => job.id);
    await unit.tx.$executeRaw`
      WITH finished AS (
        UPDATE generation_jobs
        SET status = CASE WHEN id = ANY(${partial}::bigint[]) THEN 'partial' ELSE 'done' END::job_status,
          finished_at = clock_timestamp(), lease_token = NULL, error_code = NULL, error_message = NULL
        WHERE id = ANY(${ids}::bigint[])
        RETURNING id, project_id, stage, status
      )
      INSERT INTO execution_events (project_id, type, data)
      SELECT project_id, 'job.' || status, jsonb_build_object('jobId', id, 'stage', stage) FROM finished`;
  });
}
