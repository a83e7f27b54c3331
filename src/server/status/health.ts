import { setTimeout as sleep } from 'node:timers/promises';
import { isQueuePaused } from '@/server/queue/pause-queue';
import type { Runtime } from '@/server/runtime';
import { liveWorkers } from './queue-status';

export type Health =
  | { status: 'down'; database: 'down' }
  | {
      /** Degraded: no worker is running, so no job will be. */
      status: 'ok' | 'degraded';
      database: 'up';
      workers: number;
      queue: { paused: boolean; pending: number; running: number; blocked: number };
    };

const ANSWER_WITHIN_MS = 5000;

async function measure(runtime: Runtime): Promise<Health> {
  const { db } = runtime;
  const [workers, paused, [counts]] = await Promise.all([
    liveWorkers(runtime),
    isQueuePaused(db),
    db.$queryRaw<{ pending: number; running: number; blocked: number }[]>`
      SELECT (SELECT count(*)::int FROM generation_jobs WHERE status = 'pending') AS pending,
        (SELECT count(*)::int FROM generation_jobs WHERE status = 'running') AS running,
        (SELECT count(*)::int FROM generation_jobs WHERE status = 'blocked' AND resolved_at IS NULL) AS blocked`,
  ]);
  return {
    status: workers.length > 0 ? 'ok' : 'degraded',
    database: 'up',
    workers: workers.length,
    queue: { paused, ...counts! },
  };
}

/** Anyone may read this, so it holds counts only. */
export function checkHealth(runtime: Runtime): Promise<Health> {
  const late = sleep(ANSWER_WITHIN_MS, undefined, { ref: false }).then(() =>
    Promise.reject(new Error('No answer in time.')),
  );
  return Promise.race([measure(runtime), late]).catch((err: unknown) => {
    runtime.log.error({ err }, 'the database did not answer the health check');
    return { status: 'down', database: 'down' };
  });
}
