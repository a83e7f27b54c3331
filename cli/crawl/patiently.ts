import { setTimeout as sleep } from 'node:timers/promises';
import { isUserError, messageOf } from '@/domain/errors';
import { JobBlocked, JobDeferred } from '@/domain/jobs';

/** Someone is watching, so these are shorter than the queue's. */
const BACKOFF_SECONDS = [0.5, 2, 6];
const LONGEST_WAIT_SECONDS = 300;

/** Does for a request of `forge crawl` what the queue does for a job: waits when asked to, and tries again after a fault. */
export async function patiently<Result>(request: () => Promise<Result>, signal?: AbortSignal): Promise<Result> {
  let waited = 0;
  for (let faults = 0; ;) {
    try {
      return await request();
    } catch (error) {
      const seconds = error instanceof JobDeferred ? error.seconds : BACKOFF_SECONDS[faults++];
      waited += seconds ?? Infinity;
      if (isUserError(error) || error instanceof JobBlocked || waited > LONGEST_WAIT_SECONDS) throw error;
      if (seconds! >= 5) console.error(`${messageOf(error)} Trying again in ${Math.round(seconds!)} s.`);
      await sleep(seconds! * 1000, undefined, { signal });
    }
  }
}
