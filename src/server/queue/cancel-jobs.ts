import type { Actor } from '@/domain/actor';
import type { Db } from '@/server/database/client';
import { transact } from '@/server/database/unit-of-work';

/** Cancels waiting and running jobs, and dismisses blocked ones. A running job loses its lease, so it saves nothing. */
export function cancelJobs(
  db: Db,
  actor: Actor,
  { projectId, jobIds }: { projectId: number; jobIds: number[] },
): Promise<number> {
  return transact(db, actor, async (unit) => {
    const selected = { projectId, id: { in: jobIds } };
    const cancelled = await unit.tx.job.updateManyAndReturn({
      where: { ...selected, status: { in: ['pending', 'running'] } },
      data: {
        status: 'cancelled',
        leaseToken: null,
        finishedAt: new Date(),
        errorCode: 'CANCELLED',
        errorMessage: 'Cancelled by a person.',
      },
      select: { id: true, stage: true },
    });
    const dismissed = await unit.tx.job.updateManyAndReturn({
      where: { ...selected, status: 'blocked', resolvedAt: null },
      data: { resolvedAt: new Date() },
      select: { id: true, stage: true },
    });
    for (const { id, stage } of [...cancelled, ...dismissed]) {
      unit.record({ type: 'job.cancelled', projectId, data: { jobId: Number(id), stage } });
    }
    return cancelled.length + dismissed.length;
  });
}
