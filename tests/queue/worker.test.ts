import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { JobBlocked, JobDeferred } from '@/domain/jobs';
import { transact } from '@/server/database/unit-of-work';
import { queueRetries } from '@/server/queue/retry-jobs';
import { wakeJobs } from '@/server/queue/wake-jobs';
import { editor, testRuntime } from '@tests/support/runtime';
import { runSql } from '@tests/support/sql';
import { enqueue, gate, numberStage, qaJobs, runQueue, statuses, untilAborted } from './support';

test('slots refill one by one while a slow job still runs', async () => {
  const runtime = await testRuntime({ WORKER_BATCH_SIZE: '2' });
  const slow = gate();
  await enqueue(runtime, qaJobs(10));
  await runQueue(runtime, numberStage({ run: async (number) => number === 1 && slow.opened }));
  await expect.poll(() => statuses(runtime)).toEqual({ done: 9, running: 1 });
  slow.open();
  await expect.poll(() => statuses(runtime)).toEqual({ done: 10 });
});

test('a passing fault backs off as configured', async () => {
  const runtime = await testRuntime({ FORGE_RETRY_DELAYS: '0,300' });
  await enqueue(runtime, qaJobs(1));
  await runQueue(runtime, numberStage({ run: () => Promise.reject(new Error('timeout')) }));
  await expect.poll(() => runtime.db.job.findFirst()).toMatchObject({ status: 'pending', attempts: 2 });
  const { availableAt } = await runtime.db.job.findFirstOrThrow();
  expect((availableAt.getTime() - Date.now()) / 1000).toBeCloseTo(300, -2);

  await wakeJobs(runtime.db, { projectId: 1 });
  await expect.poll(() => runtime.db.job.findFirst()).toMatchObject({ status: 'blocked', errorMessage: 'timeout' });
});

test('waiting uses no attempt', async () => {
  const runtime = await testRuntime();
  let waits = 6;
  await enqueue(runtime, qaJobs(1));
  await runQueue(
    runtime,
    numberStage({ run: async () => waits-- > 0 && Promise.reject(new JobDeferred('THROTTLED', 'Later.', 0)) }),
  );
  await expect.poll(() => runtime.db.job.findFirst()).toMatchObject({ status: 'done', attempts: 0, errorCode: null });
});

test('retrying a blocked job makes a new, linked one, once', async () => {
  const runtime = await testRuntime();
  await enqueue(runtime, qaJobs(1));
  await runQueue(
    runtime,
    numberStage({ run: async (_, job) => job.id === 1 && Promise.reject(new JobBlocked('SOURCE_404', 'Gone.')) }),
  );
  await expect.poll(() => statuses(runtime)).toEqual({ blocked: 1 });
  expect(await transact(runtime.db, editor, (unit) => queueRetries(unit, { projectId: 1 }))).toBe(1);
  expect(await transact(runtime.db, editor, (unit) => queueRetries(unit, { projectId: 1, jobIds: [1] }))).toBe(0);
  await expect.poll(() => statuses(runtime)).toEqual({ blocked: 1, done: 1 });
  expect(await runtime.db.job.findFirst({ where: { status: 'done' } })).toMatchObject({ retryOf: 1n });
});

test('a job that ends as blocked logs one warning, without its message', async () => {
  const runtime = await testRuntime({ FORGE_RETRY_DELAYS: '0' });
  const warn = vi.spyOn(runtime.log, 'warn').mockReturnValue();
  const errors = [new JobBlocked('CONTENT_FILTERED', 'A private prompt'), new Error('A private reply')];
  await enqueue(runtime, qaJobs(2));
  await runQueue(runtime, numberStage({ run: (number) => Promise.reject(errors[number - 1]) }));
  await expect
    .poll(() => warn.mock.calls)
    .toEqual([
      [{ jobId: 1, projectId: 1, stage: 'qa', code: 'CONTENT_FILTERED' }, 'job blocked'],
      [{ jobId: 2, projectId: 1, stage: 'qa', code: 'JOB_FAILED' }, 'job blocked'],
    ]);
});

test('one job that cannot be loaded or saved harms no other in its batch', async () => {
  const runtime = await testRuntime();
  await enqueue(runtime, qaJobs(20));
  const stage = numberStage({
    load: async (jobs) =>
      jobs.some((job) => job.id === 3) ? Promise.reject(new Error('unreadable')) : jobs.map((job) => job.id),
    async save({ tx }, finished) {
      for (const { input } of finished) await tx.$executeRaw`SELECT 1 / (${input}::integer - 7)`;
    },
  });
  await runQueue(runtime, stage);
  await expect.poll(() => statuses(runtime)).toEqual({ done: 18, blocked: 2 });
});

test('jobs with one order key run one at a time and in order, across workers', async () => {
  const runtime = await testRuntime();
  const steps: number[] = [];
  const stage = numberStage({ run: async (number) => steps.push(number) && steps.push(await sleep(3, number)) });
  await Promise.all([1, 2, 3].map(() => runQueue(runtime, stage)));
  await enqueue(runtime, qaJobs(20, { orderKey: 'project' }));
  await expect.poll(() => statuses(runtime)).toEqual({ done: 20 });
  expect(steps).toEqual(Array.from({ length: 40 }, (_, at) => Math.floor(at / 2) + 1));
});

test('the heartbeat keeps a job that outlasts its lease', async () => {
  const runtime = await testRuntime({ FORGE_LEASE_SECONDS: '2' });
  await enqueue(runtime, qaJobs(1));
  await runQueue(runtime, numberStage({ run: () => sleep(3000) }));
  await expect.poll(() => runtime.db.job.findFirst()).toMatchObject({ status: 'done', attempts: 0 });
});

test('stopping lets running jobs finish, and hands back those that outlast the deadline', async () => {
  const runtime = await testRuntime();
  const quick = gate();
  const deadline = new AbortController();
  await enqueue(runtime, qaJobs(2));
  const queue = await runQueue(
    runtime,
    numberStage({ run: (number, _, signal) => (number === 1 ? quick.opened : untilAborted(signal)) }),
  );
  await expect.poll(() => statuses(runtime)).toEqual({ running: 2 });
  const stopped = queue.stop(deadline.signal);
  quick.open();
  await expect.poll(() => statuses(runtime)).toEqual({ done: 1, running: 1 });
  deadline.abort();
  await stopped;
  expect(await runtime.db.job.findFirst({ where: { id: 2 } })).toMatchObject({ status: 'pending', attempts: 0 });
  expect(await runtime.db.worker.count()).toBe(0);
});

test('a worker carries on after its connections are cut', async () => {
  const runtime = await testRuntime({ FORGE_LOG_LEVEL: 'silent', FORGE_LEASE_SECONDS: '2' });
  await runQueue(runtime, numberStage());
  await runSql(
    runtime.databaseUrl,
    'SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()',
    `INSERT INTO generation_jobs (project_id, stage, lane, payload) VALUES (1, 'qa', 'local', '{"revisionId": 1}')`,
  );
  await expect.poll(() => statuses(runtime)).toEqual({ done: 1 });
});

test('a worker for one project leaves the others alone', async () => {
  const runtime = await testRuntime();
  await enqueue(runtime, [...qaJobs(2), ...qaJobs(3, { projectId: 2 })]);
  await runQueue(runtime, numberStage(), 2);
  await expect.poll(() => statuses(runtime)).toEqual({ done: 3, pending: 2 });
});
