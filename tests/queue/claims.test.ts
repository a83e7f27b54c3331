import { expect, test } from 'vitest';
import { transact } from '@/server/database/unit-of-work';
import { cancelJobs } from '@/server/queue/cancel-jobs';
import { setQueuePaused } from '@/server/queue/pause-queue';
import type { Runtime } from '@/server/runtime';
import { editor, testRuntime } from '@tests/support/runtime';
import { claimJobs } from '@worker/queue/claim-jobs';
import { completeJobs, type FinishedJob } from '@worker/queue/complete-jobs';
import { reapJobs } from '@worker/queue/reap-jobs';
import type { Job } from '@worker/queue/stage';
import { enqueue, numberStage, qaJobs, statuses } from './support';

const claim = ({ db }: Runtime, limit = 10, workerId = 'a') => claimJobs(db, { workerId, lane: 'local', limit });
const finished = (jobs: Job[]) => jobs.map((job) => ({ job, input: 0, result: 0 }) as FinishedJob);
const fanOut = numberStage({ save: async (unit) => qaJobs(23).forEach((job) => unit.enqueue(job)) });

test('concurrent claims never overlap and never take more than asked', async () => {
  const runtime = await testRuntime();
  await enqueue(runtime, qaJobs(2000));
  const batches: Job[][] = [];
  await Promise.all(
    Array.from({ length: 8 }, async (_, worker) => {
      for (let jobs; (jobs = await claim(runtime, 7, `worker ${worker}`)).length > 0;) batches.push(jobs);
    }),
  );
  expect(Math.max(...batches.map((jobs) => jobs.length))).toBe(7);
  expect(batches.flat()).toHaveLength(2000);
  expect(new Set(batches.flat().map((job) => job.id)).size).toBe(2000);
});

test('jobs are claimed by priority and then age, and not before their time', async () => {
  const runtime = await testRuntime();
  await enqueue(runtime, [
    ...qaJobs(2),
    ...qaJobs(1, { priority: 5 }),
    ...qaJobs(1, { priority: 9, availableAt: new Date(Date.now() + 60_000) }),
  ]);
  expect((await claim(runtime)).map((job) => job.id)).toEqual([3, 1, 2]);
});

test('a claim reads few rows, although many jobs wait and the statistics know of none', async () => {
  const { db } = await testRuntime();
  await db.$executeRaw`
    INSERT INTO generation_jobs (project_id, stage, lane, payload, status, finished_at)
    SELECT 1, 'qa', 'local', '{}', 'done', now() FROM generate_series(1, 5000)`;
  await db.$executeRaw`ANALYZE generation_jobs`;
  await db.$executeRaw`
    INSERT INTO generation_jobs (project_id, stage, lane, payload, priority, available_at, order_key)
    SELECT 1, 'qa', 'local', '{}', n % 2, now() + (n % 2) * interval '1 hour', n::text FROM generate_series(1, 3000) n`;

  await db.$transaction(async (tx) => {
    const rowsRead = async () => {
      const [row] = await tx.$queryRaw<{ rows: number }[]>`
        SELECT sum(pg_stat_get_xact_tuples_returned(oid))::int AS rows FROM pg_class WHERE relname LIKE 'generation_jobs%'`;
      return row!.rows;
    };
    const before = await rowsRead();
    expect(await claimJobs(tx, { workerId: 'a', lane: 'local', limit: 10, projectId: 1 })).toHaveLength(10);
    expect((await rowsRead()) - before).toBeLessThan(50);
  });
});

test('a worker that wakes after its job went to another saves nothing: one result, 23 children', async () => {
  const runtime = await testRuntime();
  await enqueue(runtime, qaJobs(1));
  const first = await claim(runtime);
  await runtime.db.job.updateMany({ data: { heartbeatAt: new Date(Date.now() - 61_000) } });
  await reapJobs(runtime);
  const second = await claim(runtime, 1, 'b');

  await completeJobs(runtime.db, fanOut, finished(first));
  expect(await statuses(runtime)).toEqual({ running: 1 });
  await completeJobs(runtime.db, fanOut, finished(second));
  await completeJobs(runtime.db, fanOut, finished(first));
  expect(await statuses(runtime)).toEqual({ done: 1, pending: 23 });
  expect(await runtime.db.event.count({ where: { type: 'job.done' } })).toBe(1);
});

test('a stale run is not saved along with the jobs that its successor was claimed with', async () => {
  const runtime = await testRuntime();
  await enqueue(runtime, qaJobs(2));
  const [stale] = await claim(runtime, 1);
  await runtime.db.job.updateMany({ data: { heartbeatAt: new Date(Date.now() - 61_000) } });
  await reapJobs(runtime);
  const fresh = await claim(runtime);
  expect(fresh).toHaveLength(2);
  const other = fresh.find(({ id }) => id !== stale!.id)!;

  const saved: number[] = [];
  const stage = numberStage({ save: async (_, done) => void saved.push(...done.map(({ job }) => job.id)) });
  await completeJobs(runtime.db, stage, finished([stale!, other]));
  expect(saved).toEqual([other.id]);
  expect(await statuses(runtime)).toEqual({ done: 1, running: 1 });
});

test('a job that is cancelled while it runs saves nothing', async () => {
  const runtime = await testRuntime();
  await enqueue(runtime, qaJobs(1));
  const jobs = await claim(runtime);
  await transact(runtime.db, editor, (unit) => cancelJobs(unit, { projectId: 1, jobIds: [1] }));
  await completeJobs(runtime.db, fanOut, finished(jobs));
  expect(await statuses(runtime)).toEqual({ cancelled: 1 });
});

test('a dedupe key joins a waiting job, but not one that has read its input already', async () => {
  const runtime = await testRuntime();
  const keyed = { dedupeKey: 'release', orderKey: 'release' };
  await enqueue(runtime, qaJobs(2, { ...keyed, availableAt: new Date(Date.now() + 60_000) }));
  await enqueue(runtime, qaJobs(1, keyed));
  expect(await statuses(runtime)).toEqual({ pending: 1 });
  const running = await claim(runtime);
  await enqueue(runtime, qaJobs(2, keyed));
  expect(await statuses(runtime)).toEqual({ pending: 1, running: 1 });
  expect(await claim(runtime)).toEqual([]);
  await completeJobs(runtime.db, numberStage(), finished(running));
  expect(await claim(runtime)).toHaveLength(1);
});

test('a paused queue hands out nothing until it is resumed', async () => {
  const runtime = await testRuntime();
  await enqueue(runtime, qaJobs(1));
  await setQueuePaused(runtime.db, editor, true);
  expect(await claim(runtime)).toEqual([]);
  await setQueuePaused(runtime.db, editor, false);
  expect(await claim(runtime)).toHaveLength(1);
});
