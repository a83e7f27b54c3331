import { randomUUID } from 'node:crypto';
import type { Lane } from '@/domain/jobs';
import { isUniqueViolation, Prisma, type Tx } from '@/server/database/client';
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
  const ofProject = claim.projectId === undefined ? Prisma.empty : Prisma.sql`AND project_id = ${claim.projectId}`;
  // Statuses are compared by their order (pending, running, …), which leaves the planner only the right index.
  const waiting = Prisma.sql`status < 'running' AND lane = ${claim.lane}`;
  const leaseToken = randomUUID();
  try {
    // Priorities are walked one by one, so that jobs which are not due are never read: with 250,000 of them ahead, one
    // ordered scan takes 27 ms. MATERIALIZED, because a locking subquery that is planned twice claims more than its limit.
    const jobs = await db.$queryRaw<Job[]>`
      WITH RECURSIVE ranks(rank) AS (
        SELECT (SELECT priority FROM generation_jobs WHERE ${waiting} ORDER BY priority DESC LIMIT 1)
        WHERE NOT (SELECT paused FROM queue_control)
        UNION ALL
        SELECT (SELECT priority FROM generation_jobs WHERE ${waiting} AND priority < rank ORDER BY priority DESC LIMIT 1)
        FROM ranks WHERE rank IS NOT NULL
      ), next AS MATERIALIZED (
        SELECT due.ctid FROM ranks, LATERAL (
          SELECT ctid FROM generation_jobs job
          WHERE ${waiting} AND priority = rank AND available_at <= now() ${ofProject}
            AND (order_key IS NULL OR NOT EXISTS (
              SELECT FROM generation_jobs ahead
              WHERE ahead.order_key = job.order_key AND ahead.status <= 'running'
                AND (ahead.id < job.id OR ahead.status = 'running')
              -- Keeps this an index probe per job; otherwise it may be planned as a hash of every active job.
              OFFSET 0))
          ORDER BY available_at, id
          LIMIT ${claim.limit}
          FOR UPDATE SKIP LOCKED) due
        LIMIT ${claim.limit}
      ), claimed AS (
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
