import type { Tx } from '@/server/database/client';

/** Whether more approvals are about to arrive, so that work done for the site now would soon be done again. */
export async function pipelineIsBusy(db: Tx, projectId: number): Promise<boolean> {
  const [row] = await db.$queryRaw<{ busy: boolean }[]>`
    SELECT EXISTS (
      SELECT FROM generation_jobs
      WHERE project_id = ${projectId} AND status IN ('pending', 'running') AND available_at <= now()
        AND stage IN ('category_transcreation', 'source_content', 'transcreation', 'qa')
    ) AS busy`;
  return row!.busy;
}
