import type { Unit } from '@/server/database/unit-of-work';
import { asNewJob } from './stored-job';

export interface JobSelection {
  projectId: number;
  /** Without ids, every blocked job that still needs a person. */
  jobIds?: number[];
  code?: string;
}

/** Queues blocked or cancelled jobs again as new, linked jobs. Returns how many. */
export async function queueRetries(unit: Unit, { projectId, jobIds, code }: JobSelection): Promise<number> {
  const jobs = await unit.tx.job.updateManyAndReturn({
    where: {
      projectId,
      resolvedAt: null,
      errorCode: code,
      ...(jobIds ? { id: { in: jobIds }, status: { in: ['blocked', 'cancelled'] } } : { status: 'blocked' }),
    },
    data: { resolvedAt: new Date() },
  });
  for (const job of jobs) {
    unit.enqueue({ ...asNewJob(job), retryOf: Number(job.id) });
    unit.record({ type: 'job.retried', projectId, data: { jobId: Number(job.id), stage: job.stage } });
  }
  return jobs.length;
}
