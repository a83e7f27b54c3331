import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SPENDING_GROUPS } from '@/domain/models/spending';
import type { Db, Prisma } from '@/server/database/client';
import { pruneHistory } from '@/server/status/history/prune-history';
import { rollUp } from '@/server/status/history/roll-up';
import { FIVE, markdownFile } from '@tests/content/article';
import { workingProject } from '@tests/support/project';
import { callerOf, consoleProject } from './support';

const HOUR = 3_600_000;
const ago = (ms: number) => new Date(Date.now() - ms);

function job(projectId: number, fields: Partial<Prisma.JobCreateManyInput>) {
  return { projectId, stage: 'qa', lane: 'local', payload: {}, status: 'done' as const, ...fields };
}

function call(projectId: number, fields: Partial<Prisma.ModelCallCreateManyInput> = {}) {
  const about = { stage: 'transcreation', provider: 'p', model: 'p:m', requestHash: 'hash', day: new Date() };
  return { projectId, ...about, outcome: 'ok' as const, inputTokens: 100, outputTokens: 10, cost: 1, ...fields };
}

/** A turn may have to wait for another connection's transaction, or leave the work to another worker. */
async function rollUpAll(db: Db) {
  await expect
    .poll(async () => {
      await rollUp(db);
      const marks = await db.rollupMark.findMany({ orderBy: { source: 'asc' } });
      const newest = { _max: { id: true } } as const;
      const tops = [db.event.aggregate(newest), db.modelCall.aggregate(newest), db.qaResult.aggregate(newest)];
      return (await Promise.all(tops)).every(({ _max }, at) => Number(_max.id) <= marks[at]!.rolledId);
    })
    .toBe(true);
}

test('stage figures agree with the jobs, before and after several workers roll them up', async () => {
  const { db, api, projectId, otherId } = await consoleProject();
  const shape = fc.record({
    endedAgo: fc.integer({ min: 60_000, max: 20 * HOUR }),
    waited: fc.integer({ min: 0, max: 10 * HOUR }),
    took: fc.integer({ min: 1, max: 90_000 }),
    attempts: fc.nat(3),
    status: fc.constantFrom('done', 'done', 'partial', 'blocked', 'cancelled', 'pending'),
  });
  const jobs = fc.sample(fc.noBias(shape), { seed: 9, numRuns: 600 }).map(({ endedAgo, waited, took, ...fields }) => ({
    ...fields,
    took,
    createdAt: ago(endedAgo + took + waited),
    lockedAt: ago(endedAgo + took),
    finishedAt: fields.status === 'pending' ? null : ago(endedAgo),
  }));
  await db.job.createMany({
    data: [projectId, otherId].flatMap((id) =>
      jobs.map(({ took: _, ...one }) => job(id, { ...one, errorCode: 'WHY' })),
    ),
  });
  const count = (holds: (one: (typeof jobs)[number]) => unknown) => jobs.filter(holds).length;
  const done = jobs.filter(({ status }) => status === 'done' || status === 'partial');
  const times = done.map(({ took }) => took / 1000).toSorted((a, b) => a - b);

  async function check() {
    const { stages, blocks } = await api.jobs.statistics({ projectId, period: 'day' });
    const blocked = count(({ status }) => status === 'blocked');
    const retries = jobs.reduce((sum, { attempts, finishedAt }) => sum + (finishedAt ? attempts : 0), 0);
    expect(stages).toMatchObject([{ stage: 'qa', done: done.length, blocked, retries }]);
    expect(blocks).toEqual([{ stage: 'qa', code: 'WHY', count: blocked }]);
    expect(Math.abs(stages[0]!.medianSeconds! / times[Math.ceil(times.length / 2) - 1]! - 1)).toBeLessThan(0.1);
    expect(Math.abs(stages[0]!.p95Seconds! / times[Math.ceil(times.length * 0.95) - 1]! - 1)).toBeLessThan(0.1);
    const hours = await api.jobs.history({ projectId, period: 'day', stage: 'qa' });
    expect(hours).toHaveLength(24);
    for (const hour of hours) {
      const end = new Date(hour.start.getTime() + HOUR);
      expect(hour).toMatchObject({
        depth: count(({ createdAt, finishedAt }) => createdAt < end && (!finishedAt || finishedAt >= end)),
        done: done.filter(({ finishedAt }) => finishedAt! >= hour.start && finishedAt! < end).length,
      });
    }
  }
  await check();
  await Promise.all([rollUp(db), rollUp(db), rollUp(db)]);
  await rollUp(db);
  await check();
  await db.job.deleteMany({ where: { finishedAt: { not: null } } });
  await check();
});

test('what commits late is counted once, and a call only when it is over', async () => {
  const { db, api, projectId } = await consoleProject();
  const event = { projectId, type: 'release.requested', actor: 'Ada', data: {} };
  async function work(tx: Pick<Db, 'event' | 'modelCall' | '$executeRaw'>) {
    await tx.event.create({ data: event });
    await tx.modelCall.create({ data: call(projectId) });
    await tx.$executeRaw`
      INSERT INTO generation_jobs (project_id, stage, lane, payload, status, finished_at)
      VALUES (${projectId}, 'transcreation', 'model', '{}', 'done', now())`;
  }
  const batched = await db.modelCall.create({ data: call(projectId, { outcome: 'batched', inputTokens: 9000 }) });
  await db.$transaction(async (tx) => {
    await work(tx);
    await work(db);
    await sleep(10);
    await rollUp(db);
  });
  async function expectCalls(calls: number) {
    const { stages } = await api.jobs.statistics({ projectId, period: 'day' });
    expect(stages).toMatchObject([{ done: 2, tokens: 110 * calls }]);
    const { total } = await api.spending.report({ projectId, period: 'all', group: 'model' });
    expect(total).toMatchObject({ calls, cost: calls });
    const { lines } = await api.projects.activity({ projectId, person: 'Ada' });
    expect(lines.reduce((sum, { events }) => sum + events, 0)).toBe(2);
  }
  await expectCalls(2);
  await rollUpAll(db);
  await expectCalls(2);
  await db.modelCall.update({ where: { id: batched.id }, data: { outcome: 'ok', inputTokens: 100 } });
  await expectCalls(3);
  await rollUp(db);
  await Promise.all([db.modelCall.deleteMany(), db.job.deleteMany(), db.event.deleteMany()]);
  await expectCalls(3);
});

test('a call that nobody will end is rolled up, and not looked at for ever', async () => {
  const { db, projectId } = await consoleProject();
  await db.modelCall.createMany({
    data: [
      call(projectId, { outcome: 'reserved', expiresAt: new Date(0) }),
      call(projectId, { outcome: 'delivered', jobId: 999 }),
      call(projectId, { outcome: 'reserved', expiresAt: new Date(Date.now() + 60_000) }),
    ],
  });
  await rollUpAll(db);
  const { openIds } = await db.rollupMark.findUniqueOrThrow({ where: { source: 'model_calls' } });
  expect(openIds.map(Number)).toEqual([3]);
});

test('retention changes no record, total or line of the log, and nothing is paid for again', async () => {
  const { runtime, db, projectId, read, page } = await workingProject({ unattended: true });
  const api = callerOf(runtime);
  const original = { 'warm/en.md': markdownFile(FIVE) };
  await read(original);
  await read({
    'warm/en.md': markdownFile(FIVE.with(1, 'A thick curtain keeps the cold of the window out of the room.')),
  });
  await api.projects.update({ projectId, brief: 'For tenants.' });
  await db.$executeRaw`
    UPDATE generation_jobs SET created_at = created_at - interval '3 days', locked_at = locked_at - interval '3 days',
      finished_at = finished_at - interval '3 days' WHERE finished_at IS NOT NULL`;
  await db.$executeRaw`UPDATE execution_events SET created_at = created_at - interval '3 days'`;
  const pageId = (await page('de')).id;
  const shown = async () => ({
    record: await api.articles.record({ projectId, pageId }),
    spending: await Promise.all(
      SPENDING_GROUPS.map((group) => api.spending.report({ projectId, period: 'all', group })),
    ),
    quality: (await api.quality.statistics({ projectId, period: 'week' })).checks,
    done: (await api.jobs.statistics({ projectId, period: 'week' })).stages.find(({ stage }) => stage === 'qa')!.done,
    log: await api.projects.activity({ projectId }),
  });
  const before = await shown();
  expect(before.record.spend.calls).toBe(2);
  expect(before.spending[1]!.rows.map(({ key, calls }) => `${key} ${calls}`).toSorted()).toEqual(['de 2', 'fr 2']);

  await rollUpAll(db);
  await pruneHistory(db, 2);
  expect(await db.job.count({ where: { stage: { in: ['qa', 'transcreation'] } } })).toBe(0);
  expect(await db.event.count({ where: { actor: null, createdAt: { lt: ago(48 * HOUR) } } })).toBe(0);
  expect(await db.event.count({ where: { actor: 'Editor' } })).toBe(2);
  expect(await db.modelCall.count({ where: { result: { not: null } } })).toBe(0);
  expect(await shown()).toEqual(before);

  await read(original);
  expect((await page('de')).status).toBe('approved');
  expect(await db.modelCall.count()).toBe(4);
});

test('retention spares what is recent, not yet rolled up, or still of use', async () => {
  const { db, projectId } = await consoleProject();
  const finishedAt = ago(31 * 24 * HOUR);
  const kept = {
    recent: { finishedAt: ago(29 * 24 * HOUR) },
    waiting: { status: 'pending', createdAt: finishedAt },
    blocked: { status: 'blocked', finishedAt },
    'cancelled by a person': { status: 'cancelled', errorCode: 'CANCELLED', finishedAt },
  } as const;
  const gone = {
    done: { finishedAt },
    retried: { status: 'blocked', finishedAt, resolvedAt: finishedAt },
    obsolete: { status: 'cancelled', errorCode: 'OBSOLETE', finishedAt },
  } as const;
  const jobs = await db.job.createManyAndReturn({
    data: Object.entries({ ...kept, ...gone }).map(([language, fields]) => job(projectId, { language, ...fields })),
  });
  await db.modelCall.createMany({
    data: jobs.flatMap(({ id: jobId }) =>
      (['ok', 'invalid'] as const).map((outcome) => call(projectId, { jobId, outcome, result: '"text"' })),
    ),
  });
  await pruneHistory(db, 30);
  await rollUp(db);
  await pruneHistory(db, 0);
  expect(await db.job.count()).toBe(jobs.length);

  await pruneHistory(db, 30);
  expect((await db.job.findMany({ orderBy: { id: 'asc' } })).map(({ language }) => language)).toEqual(
    Object.keys(kept),
  );
  // No revision holds these replies, so each may be asked for again.
  expect(await db.modelCall.count({ where: { outcome: 'ok', result: '"text"', requestHash: 'hash' } })).toBe(
    jobs.length,
  );
  expect(await db.modelCall.count({ where: { outcome: 'invalid', result: null } })).toBe(Object.keys(gone).length);
});

test('quality statistics count the same from roll-ups, up to the edge of the period', async () => {
  const { runtime, db, projectId, read } = await workingProject({ unattended: true });
  await read({ 'warm/en.md': markdownFile(FIVE) });
  const finding = (severity: string, number: number) => ({
    check: 'facts',
    severity,
    message: `“${number}” is missing.`,
  });
  for (const [language, hoursAgo, findings] of [
    ['en', 0, [finding('warning', 1)]],
    ['de', 23.9, [finding('warning', 2), finding('warning', 3), finding('blocking', 4)]],
    ['fr', 24.1, [finding('warning', 5)]],
  ] as const)
    await db.qaResult.updateMany({ where: { language }, data: { createdAt: ago(hoursAgo * HOUR), findings } });
  const figures = async () => {
    const { verdicts, ...rest } = await callerOf(runtime).quality.statistics({ projectId, period: 'day' });
    return {
      ...rest,
      verdicts: verdicts.map(({ language, model, count }) => `${language} ${!!model} ${count}`).toSorted(),
    };
  };
  const before = await figures();
  expect(before).toMatchObject({
    verdicts: ['de true 1', 'en false 1'],
    checks: [{ check: 'facts', held: 1, warned: 1 }],
    commonest: [
      { severity: 'warning', count: 2, example: '“1” is missing.', languages: ['de', 'en'] },
      { severity: 'blocking', count: 1 },
    ],
  });
  await rollUpAll(db);
  expect(await figures()).toEqual(before);
});
