import type { Actor } from '@/domain/actor';
import { type NewJob, STAGES, type StageName } from '@/domain/jobs';
import type { Db } from '@/server/database/client';
import { transact } from '@/server/database/unit-of-work';

export interface JobSelection {
  projectId: number;
  /** Without ids, every blocked job that still needs a person. */
  jobIds?: number[];
  code?: string;
}

/** Queues blocked or cancelled jobs again as new, linked jobs. Returns how many. */
export function retryJobs(db: Db, actor: Actor, { projectId, jobIds, code }: JobSelection): Promise<number> {
  return transact(db, actor, async (unit) => {
    const jobs = await unit.tx.job.updateManyAndReturn({
      where: {
        projectId,
        resolvedAt: null,
        errorCode: code,
        ...(jobIds ? { id: { in: jobIds }, status: { in: ['blocked', 'cancelled'] } } : { status: 'blocked' }),
      },
      data: { resolvedAt: new Date() },
    });
    for (const { id, stage, payload, masterId, language, priority, dedupeKey, orderKey } of jobs) {
      const raise = priority - STAGES[stage as StageName].priority;
      const retryOf = Number(id);
      unit.enqueue({
        projectId,
        stage,
        payload,
        masterId,
        language,
        priority: raise,
        dedupeKey,
        orderKey,
        retryOf,
      } as NewJob);
      unit.record({ type: 'job.retried', projectId, data: { jobId: retryOf, stage } });
    }
    return jobs.length;
  });
}
