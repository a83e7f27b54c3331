import { hostname } from 'node:os';
import { processIsAlive } from '@/server/process-is-alive';
import type { Runtime } from '@/server/runtime';
import { interruptJobs } from './interrupt-jobs';
import type { Job } from './stage';

/** Seconds. A job waits out a bad spell that it did not cause, and one that keeps taking its worker down is blocked. */
const RETRIES_AFTER_CRASH = [0, 0, 0, 2, 5, 10, 20, 40, 60, 120, 300, 900];

/** Frees the jobs of workers that fell silent for a whole lease, or whose process on this machine is gone. */
export async function reapJobs(runtime: Runtime): Promise<void> {
  const { db, settings } = runtime;
  const neighbours = await db.worker.findMany({ where: { host: hostname() } });
  const dead = neighbours.filter((worker) => !processIsAlive(worker.pid)).map((worker) => worker.id);
  const jobs = await db.$queryRaw<Job[]>`
    SELECT id::float8, attempts, lease_token::text AS "leaseToken" FROM generation_jobs
    WHERE status = 'running'
      AND (heartbeat_at < now() - make_interval(secs => ${settings.leaseSeconds}) OR locked_by = ANY(${dead}::text[]))
    ORDER BY id`;
  if (jobs.length > 0) {
    const error = Object.assign(new Error('Its worker stopped or fell silent.'), { code: 'WORKER_LOST' });
    await interruptJobs(
      runtime,
      jobs.map((job) => ({ job, error })),
      RETRIES_AFTER_CRASH,
    );
  }
  await db.$executeRaw`
    DELETE FROM workers
    WHERE id = ANY(${dead}::text[]) OR heartbeat_at < now() - make_interval(secs => ${settings.leaseSeconds})`;
}
