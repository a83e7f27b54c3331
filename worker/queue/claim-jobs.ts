import { randomUUID } from 'node:crypto';
import type { Lane } from '@/domain/jobs';
import { isUniqueViolation, type Tx } from '@/server/database/client';
import { nextJobs } from '@/server/queue/next-jobs';
import type { Job } from './stage';

export interface Claim {
  workerId: string;
  lane: Lane;
  limit: number;
  /** `forge run` works on its own project only, and spends nothing on others. */
  projectId?: number;
}

/** Takes the next jobs of a lane, under a fresh lease token. */
export async function claimJobs(db: Tx, claim: Claim): Promise<Job[]> {
  const next = nextJobs(claim.lane, claim.limit, { projectId: claim.projectId, locks: true });
  const leaseToken = randomUUID();
  try {
    // MATERIALIZED, because a locking subquery that is planned twice claims more than its limit.
    const jobs = await db.$queryRaw<Job[]>`
      WITH next AS MATERIALIZED (${next}), claimed AS (
        UPDATE generation_jobs
        SET status = 'running', lease_token = ${leaseToken}::uuid, locked_by = ${claim.workerId},
          locked_at = now(), heartbeat_at = now()
        WHERE ctid = ANY(ARRAY(SELECT ctid FROM next))
        RETURNING id, project_id, stage, payload, master_id, language, attempts, priority, available_at
      )
      SELECT id::float8, project_id AS "projectId", stage, payload, master_id AS "masterId", language, attempts
      FROM claimed ORDER BY priority DESC, available_at, id`;
    for (const job of jobs) job.leaseToken = leaseToken;
    return jobs;
  } catch (error) {
    // Another worker started a job with the same order key after this statement's snapshot was taken.
    if (isUniqueViolation(error)) return claimJobs(db, claim);
    throw error;
  }
}
