import type { Unit } from '@/server/database/unit-of-work';

/** Cancels waiting and running jobs, and dismisses blocked ones. A running job loses its lease, so it saves nothing. */
export async function cancelJobs(
  unit: Unit,
  { projectId, jobIds }: { projectId: number; jobIds: number[] },
): Promise<number> {
  const jobs = await unit.tx.$queryRaw<{ jobId: number; stage: string }[]>`
    WITH cancelled AS (
      UPDATE generation_jobs
      SET status = 'cancelled', lease_token = NULL, finished_at = now(), error_code = 'CANCELLED',
        error_message = 'Cancelled by a person.'
      WHERE project_id = ${projectId} AND id = ANY(${jobIds}::bigint[]) AND finished_at IS NULL
      RETURNING id, stage
    ), dismissed AS (
      UPDATE generation_jobs SET resolved_at = now()
      WHERE project_id = ${projectId} AND id = ANY(${jobIds}::bigint[]) AND status = 'blocked' AND resolved_at IS NULL
      RETURNING id, stage
    )
    SELECT id::float8 AS "jobId", stage FROM (TABLE cancelled UNION ALL TABLE dismissed) jobs`;
  for (const data of jobs) unit.record({ type: 'job.cancelled', projectId, data });
  return jobs.length;
}
