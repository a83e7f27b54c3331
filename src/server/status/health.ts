import { setTimeout as sleep } from 'node:timers/promises';
import type { Db } from '@/server/database/client';
import { isQueuePaused } from '@/server/queue/pause-queue';
import type { Runtime } from '@/server/runtime';
import { liveWorkers } from './queue-status';

export interface QueueCounts {
  paused: boolean;
  pending: number;
  running: number;
  blocked: number;
}

export type Health =
  | { status: 'down'; database: 'down' }
  | {
      /** Degraded: no worker is running, so no job will be. */
      status: 'ok' | 'degraded';
      database: 'up';
      workers: number;
      queue: QueueCounts;
    };

const ANSWER_WITHIN_MS = 5000;

export async function countQueue(db: Db): Promise<QueueCounts> {
  const [paused, [counts]] = await Promise.all([
    isQueuePaused(db),
    db.$queryRaw<{ pending: number; running: number; blocked: number }[]>`
      SELECT (SELECT count(*)::int FROM generation_jobs WHERE status = 'pending') AS pending,
        (SELECT count(*)::int FROM generation_jobs WHERE status = 'running') AS running,
        (SELECT count(*)::int FROM generation_jobs WHERE status = 'blocked' AND resolved_at IS NULL) AS blocked`,
  ]);
  return { paused, ...counts! };
}

async function measure(runtime: Runtime): Promise<Health> {
  const [workers, queue] = await Promise.all([liveWorkers(runtime), countQueue(runtime.db)]);
  return { status: workers.length > 0 ? 'ok' : 'degraded', database: 'up', workers: workers.length, queue };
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
