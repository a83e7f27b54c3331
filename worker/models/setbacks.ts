import { JobBlocked, JobDeferred } from '@/domain/jobs';

export const GENERATION_FAILED = 'AI_GENERATION_FAILED';

/** No usable reply came. The job backs off and uses an attempt. */
export class GenerationFailed extends Error {
  readonly code = GENERATION_FAILED;
}

/** Why one model could not answer. The next fallback is tried, and if none answers, one of these ends the job's run. */
export type Setback = GenerationFailed | JobDeferred | JobBlocked;

/** Mending the cause wakes such jobs at once. This is for a cause mended where Forge cannot see it. */
export const LOOK_AGAIN_SECONDS = 600;

/** A longer wait is spent in the queue, where it holds no slot. */
export const LONGEST_SLEEP_SECONDS = 5;

export function batchOut(): JobDeferred {
  const message = 'It is in a half-price batch, which the provider answers within 24 hours.';
  return new JobDeferred('BATCH_OUT', message, LOOK_AGAIN_SECONDS);
}

/** The setback with the best prospects, so that a job is not blocked while some model may yet answer it. */
export function mildest(setbacks: readonly Setback[]): Setback {
  const rank = (setback: Setback): number => {
    if (setback instanceof JobBlocked) return Infinity;
    return setback instanceof JobDeferred ? setback.seconds : LOOK_AGAIN_SECONDS - 1;
  };
  return setbacks.reduce((best, setback) => (rank(setback) < rank(best) ? setback : best));
}
