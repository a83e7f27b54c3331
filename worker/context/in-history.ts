import { isUserError } from '@/domain/errors';
import { JobBlocked, JobCancelled, JobDeferred } from '@/domain/jobs';
import type { Runtime } from '@/server/runtime';
import { findOpenMessages, type Progress } from '@worker/delivery/history';
import type { Job } from '@worker/queue/stage';

export interface Shown<Value> {
  value: Value;
  /** For `finishMessages`. */
  messageIds: number[];
}

/** Shows a job that belongs to no connection in the sync history. */
export async function inHistory<Value>(
  { db, settings }: Runtime,
  job: Job,
  signal: AbortSignal,
  work: (progress: Progress) => Promise<Value>,
): Promise<Shown<Value>> {
  const served = await findOpenMessages(db, job, { connectionId: null, sync: { projectId: job.projectId } });
  await served.start();
  try {
    return { value: await work(served), messageIds: served.ids };
  } catch (error) {
    const isLast = error instanceof JobBlocked || isUserError(error) || job.attempts >= settings.retryDelays.length;
    const hasFailed = !signal.aborted && !(error instanceof JobCancelled || error instanceof JobDeferred);
    if (hasFailed) await served.fail(error, isLast);
    throw error;
  }
}
