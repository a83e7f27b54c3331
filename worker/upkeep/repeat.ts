import { setTimeout as sleep } from 'node:timers/promises';
import type { Runtime } from '@/server/runtime';

/** Something that every worker does now and then. Several may do it at once, and a failed turn is not made up. */
export interface Duty {
  name: string;
  /** The pause before each turn. */
  seconds: number;
  /** Long work looks at `stopping` between its steps. */
  work(runtime: Runtime, stopping: AbortSignal): Promise<void>;
}

/** Does each duty in its own rhythm. The function that it returns ends them, and waits for turns under way. */
export function repeatDuties(runtime: Runtime, duties: readonly Duty[]): () => Promise<void> {
  const stopping = new AbortController();
  const { signal } = stopping;
  const running = duties.map(async (duty) => {
    while (await sleep(duty.seconds * 1000, true, { signal }).catch(() => false)) {
      await duty.work(runtime, signal).catch((err: unknown) => {
        runtime.log.warn({ err, duty: duty.name }, 'an upkeep duty failed; it will be tried again');
      });
    }
  });
  return async () => {
    stopping.abort();
    await Promise.all(running);
  };
}
