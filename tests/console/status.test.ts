import { expect, onTestFinished, test } from 'vitest';
import type { Prisma } from '@/server/database/client';
import { openRuntime } from '@/server/runtime';
import { checkHealth } from '@/server/status/health';
import { rollUp } from '@/server/status/history/roll-up';
import { watchEvents } from '@/server/status/watch-events';
import { testRuntime } from '@tests/support/runtime';
import { withDatabaseName } from '@tests/support/sql';
import { consoleProject } from './support';

function job(projectId: number, fields: Partial<Prisma.JobCreateManyInput> = {}) {
  return { projectId, stage: 'qa', lane: 'local', payload: {}, ...fields };
}

test.for([{ view: 'waiting' }, { view: 'finished' }, { view: 'finished', stage: 'qa' }] as const)(
  'paging through jobs that are %o shows each of the project’s once',
  async (filter) => {
    const { db, api, projectId, otherId } = await consoleProject();
    const fields = (n: number) =>
      filter.view === 'finished'
        ? { status: 'done' as const, finishedAt: new Date(1e12 + (n % 4) * 4e6 + (n % 5 ? 0 : 1e12)) }
        : {};
    await db.job.createMany({
      data: Array.from({ length: 240 }, (_, n) => job(n < 120 ? projectId : otherId, fields(n))),
    });
    await rollUp(db);
    const ids: number[] = [];
    let after: number | null = null;
    do {
      const page: Awaited<ReturnType<typeof api.jobs.list>> = await api.jobs.list({ projectId, ...filter, after });
      ids.push(...page.jobs.map(({ id }) => id));
      after = page.next;
    } while (after);
    expect(ids.toSorted((a, b) => a - b)).toEqual(Array.from({ length: 120 }, (_, n) => n + 1));
  },
);

test('blocked jobs are grouped by cause, and a retry is priced before it is queued', async () => {
  const { db, api, projectId } = await consoleProject();
  const blocked = {
    status: 'blocked',
    finishedAt: new Date(),
    stage: 'category_gen',
    lane: 'model',
    payload: { parentId: null },
  } as const;
  await db.job.createMany({
    data: ['A', 'A', 'B'].map((errorCode) =>
      job(projectId, { ...blocked, errorCode, errorMessage: `Mend ${errorCode}.` }),
    ),
  });
  expect((await api.jobs.queue({ projectId })).obstacles).toEqual([
    { code: 'A', isBlocked: true, count: 2, message: 'Mend A.', stages: ['category_gen'] },
    { code: 'B', isBlocked: true, count: 1, message: 'Mend B.', stages: ['category_gen'] },
  ]);
  expect((await api.jobs.list({ projectId, view: 'blocked', code: 'B' })).jobs).toMatchObject([{ reason: 'Mend B.' }]);
  expect(await api.jobs.retry.estimate({ projectId, code: 'A' })).toMatchObject({ calls: 2 });
  expect(await db.job.count()).toBe(3);
  await api.jobs.retry.run({ projectId, code: 'A' });
  expect((await api.jobs.queue({ projectId })).stages).toEqual([
    { stage: 'category_gen', waiting: 2, running: 0, blocked: 1 },
  ]);
});

test('statistics count and time what finished in the period', async () => {
  const { db, api, projectId, otherId } = await consoleProject();
  const took = (seconds: number, minutesAgo: number) => {
    const end = Date.now() - minutesAgo * 60_000;
    return {
      status: 'done',
      attempts: 1,
      lockedAt: new Date(end - seconds * 1000),
      finishedAt: new Date(end),
    } as const;
  };
  await db.job.createMany({
    data: [
      job(projectId, took(1, 0)),
      job(projectId, took(2, 10)),
      job(projectId, took(9, 10)),
      job(projectId, took(5, 90)),
      job(otherId, took(5, 0)),
    ],
  });
  const { stages, steps } = await api.jobs.statistics({ projectId, period: 'hour' });
  expect(stages).toMatchObject([{ stage: 'qa', done: 3, retries: 3, medianSeconds: 2, p95Seconds: 9 }]);
  expect(steps.flatMap(({ done }) => done.qa ?? [])).toEqual([2, 1]);
});

test('the plan opens one branch, counts what waits below, and shows nothing of another project', async () => {
  const { api, projectId, otherId } = await consoleProject();
  const add = async (name: string, parentId: number | null, approve = true) => {
    const { id } = await api.plan.add({ projectId, parentId, name });
    if (approve) await api.plan.approve.run({ projectId, categoryIds: [id] });
    return id;
  };
  await add('Boilers', null);
  const l1 = await add('Heat pumps', null);
  const l2 = await add('Air source', l1);
  const categoryId = await add('Noise', l2);
  await add('Sizing', l2, false);
  await api.titles.add({ projectId, categoryId, title: 'How to quieten a heat pump' });

  const columns = await api.plan.columns({ projectId, l1 });
  expect(columns.map(({ nodes }) => nodes.map(({ name, size, waiting }) => `${name} ${size} ${waiting}`))).toEqual([
    ['Boilers 0 0', 'Heat pumps 1 1'],
    ['Air source 2 1'],
    ['Noise 1 1', 'Sizing 0 0'],
  ]);
  expect((await api.titles.batches({ projectId })).open).toMatchObject({
    branch: 'Heat pumps › Air source',
    titles: [{ intent: 'how_to', targetWordCount: 1200 }],
  });
  expect(await api.projects.overview({ projectId })).toMatchObject({
    proposedCategories: 1,
    proposedTitles: 1,
    articles: 0,
  });
  expect((await api.projects.activity({ projectId })).lines[0]).toMatchObject({
    who: 'Editor',
    did: 'added the title “How to quieten a heat pump”',
  });

  expect(await api.plan.columns({ projectId: otherId, l1, l2 })).toEqual([{ parent: null, nodes: [], work: null }]);
  expect(await api.titles.batches({ projectId: otherId, categoryId })).toEqual({ batches: [], open: null });
});

test('an event that commits after a later one is still signalled', async () => {
  const { db } = await testRuntime();
  const signals = watchEvents(db);
  const data = { type: 'queue.paused', data: {} };
  await signals.next();
  await db.$transaction(async (tx) => {
    await tx.event.create({ data });
    await db.event.create({ data });
    await signals.next();
  });
  expect(await signals.next()).toEqual({ value: true, done: false });
});

test('health reports the workers and the queue, and a lost database without its address', async () => {
  const { runtime, db, projectId } = await consoleProject();
  await db.job.create({ data: job(projectId) });
  await db.worker.create({ data: { id: 'silent', host: 'one', pid: 1, heartbeatAt: new Date(0) } });
  expect(await checkHealth(runtime)).toEqual({
    status: 'degraded',
    database: 'up',
    workers: 0,
    queue: { paused: false, pending: 1, running: 0, blocked: 0 },
  });
  await db.worker.create({ data: { id: 'live', host: 'one', pid: 2 } });
  expect(await checkHealth(runtime)).toMatchObject({ status: 'ok', workers: 1 });

  const lost = openRuntime({ ...runtime.settings, logLevel: 'silent' }, withDatabaseName(runtime.databaseUrl, 'gone'));
  onTestFinished(() => lost.db.$disconnect());
  expect(await checkHealth(lost)).toEqual({ status: 'down', database: 'down' });
});
