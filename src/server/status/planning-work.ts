import type { NewJob } from '@/domain/jobs';
import type { Db } from '@/server/database/client';
import { JOB_CONDITIONS } from './list-jobs';

export interface PlanningWork {
  isBlocked: boolean;
  /** Why it is blocked or waiting. */
  reason: string | null;
}

/** How the request that `job` describes is getting on, or null if none is unfinished. */
export async function planningWork(db: Db, { projectId, stage, payload }: NewJob): Promise<PlanningWork | null> {
  const [work] = await db.$queryRaw<PlanningWork[]>`
    SELECT status = 'blocked' AS "isBlocked", error_message AS reason FROM generation_jobs
    WHERE project_id = ${projectId} AND stage = ${stage} AND payload = ${JSON.stringify(payload)}::jsonb
      AND ${JOB_CONDITIONS.unfinished}
    ORDER BY id + 0 DESC LIMIT 1`;
  return work ?? null;
}
