import type { Tx } from '@/server/database/client';
import { JOBS_CHANNEL } from './insert-jobs';

/** Ends the wait of deferred and backed-off jobs, once what they waited for is mended. */
export async function wakeJobs(tx: Tx, only: { projectId?: number; codes?: readonly string[] }): Promise<void> {
  await tx.$executeRaw`
    WITH woken AS (
      UPDATE generation_jobs SET available_at = now(), error_code = NULL, error_message = NULL
      WHERE id IN (
        SELECT id FROM generation_jobs
        WHERE status = 'pending' AND error_code IS NOT NULL
          AND (${only.projectId ?? null}::integer IS NULL OR project_id = ${only.projectId ?? null})
          AND (${only.codes === undefined} OR error_code = ANY(${only.codes ?? []}::text[]))
        FOR UPDATE SKIP LOCKED)
    )
    SELECT pg_notify(${JOBS_CHANNEL}, '')`;
}
