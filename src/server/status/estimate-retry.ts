import type { Actor } from '@/domain/actor';
import type { Estimate } from '@/domain/estimate';
import type { NewJob } from '@/domain/jobs';
import type { JobSelection } from '@/server/queue/retry-jobs';
import type { Runtime } from '@/server/runtime';
import { previewWork } from '@/server/work/preview-work';

/** What the jobs that `retryJobs` would queue again are expected to cost. */
export async function estimateRetry(
  runtime: Runtime,
  actor: Actor,
  { projectId, jobIds, code }: JobSelection,
): Promise<Estimate> {
  const { estimate } = await previewWork(runtime, actor, projectId, async (unit) => {
    const jobs = await unit.tx.job.findMany({
      where: {
        projectId,
        lane: 'model',
        resolvedAt: null,
        errorCode: code,
        id: jobIds && { in: jobIds },
        status: jobIds ? undefined : 'blocked',
      },
      select: { projectId: true, stage: true, payload: true, dedupeKey: true },
    });
    for (const job of jobs) unit.enqueue(job as NewJob);
  });
  return estimate;
}
