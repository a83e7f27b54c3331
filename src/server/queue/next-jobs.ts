import type { Lane } from '@/domain/jobs';
import { Prisma } from '@/server/database/client';

/** A subquery: the next jobs of a lane that may start, in their order, as `ctid` and `available_at`. */
export function nextJobs(lane: Lane, limit: number, only: { projectId?: number; locks?: boolean } = {}): Prisma.Sql {
  const ofProject = only.projectId === undefined ? Prisma.empty : Prisma.sql`AND project_id = ${only.projectId}`;
  // Statuses are compared by their order (pending, running, …), which leaves the planner only the right index.
  const waiting = Prisma.sql`status < 'running' AND lane = ${lane}`;
  // Priorities are walked one by one, so that jobs which are not due are never read: with 250,000 of them ahead, one
  // ordered scan takes 27 ms.
  return Prisma.sql`
    WITH RECURSIVE ranks(rank) AS (
      SELECT (SELECT priority FROM generation_jobs WHERE ${waiting} ORDER BY priority DESC LIMIT 1)
      WHERE NOT (SELECT paused FROM queue_control)
      UNION ALL
      SELECT (SELECT priority FROM generation_jobs WHERE ${waiting} AND priority < rank ORDER BY priority DESC LIMIT 1)
      FROM ranks WHERE rank IS NOT NULL
    )
    SELECT due.* FROM ranks, LATERAL (
      SELECT ctid, available_at FROM generation_jobs job
      WHERE ${waiting} AND priority = rank AND available_at <= now() ${ofProject}
        AND (order_key IS NULL OR NOT EXISTS (
          SELECT FROM generation_jobs ahead
          WHERE ahead.order_key = job.order_key AND ahead.status <= 'running'
            AND (ahead.id < job.id OR ahead.status = 'running')
          -- Keeps this an index probe per job; otherwise it may be planned as a hash of every active job.
          OFFSET 0))
      ORDER BY available_at, id
      LIMIT ${limit}
      ${only.locks ? Prisma.sql`FOR UPDATE SKIP LOCKED` : Prisma.empty}) due
    LIMIT ${limit}`;
}
