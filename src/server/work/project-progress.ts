import { WAITS_FOR_A_PERSON } from '@/domain/jobs';
import type { Db } from '@/server/database/client';

export interface Progress {
  /** Jobs that are running, or that will run with no person's help. */
  activeJobs: number;
  /** Why some of them wait, if they do. */
  waitingFor: string | null;
  isPaused: boolean;
  pages: number;
  approvedPages: number;
}

/** How far a project's work has come. Jobs that are scheduled for later do not count. */
export async function projectProgress(db: Db, projectId: number): Promise<Progress> {
  const [progress] = await db.$queryRaw<Progress[]>`
    WITH held AS (
      SELECT order_key FROM generation_jobs
      WHERE project_id = ${projectId} AND status = 'pending' AND available_at > now()
        AND error_code = ANY(${WAITS_FOR_A_PERSON}::text[]) AND order_key IS NOT NULL
    )
    SELECT jobs.*, (SELECT paused FROM queue_control) AS "isPaused", pages.*
    FROM (
      SELECT count(*)::integer AS "activeJobs",
        max(error_message) FILTER (WHERE status = 'pending' AND available_at > now() + interval '3 seconds') AS "waitingFor"
      FROM generation_jobs
      WHERE project_id = ${projectId} AND status IN ('pending', 'running')
        AND (status = 'running' OR (
          (order_key IS NULL OR order_key NOT IN (SELECT order_key FROM held))
          AND (available_at <= now() + interval '3 seconds' AND error_code IS NULL
            OR error_code <> ALL(${WAITS_FOR_A_PERSON}::text[]) OR available_at <= now())))
    ) jobs, (
      SELECT count(*)::integer AS pages, (count(*) FILTER (WHERE status = 'approved'))::integer AS "approvedPages"
      FROM pages WHERE project_id = ${projectId} AND status <> 'skipped'
        AND language IN (SELECT code FROM project_languages WHERE project_id = ${projectId})
    ) pages`;
  return progress!;
}
