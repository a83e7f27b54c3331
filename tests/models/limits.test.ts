import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { JobDeferred } from '@/domain/jobs';
import { DEFAULT_BUDGET } from '@/domain/models/money';
import { budgetUse } from '@/server/models/budget-use';
import { priceUsage } from '@/server/models/price-usage';
import { savePrice } from '@/server/models/prices';
import { spendingReport } from '@/server/status/spending-report';
import { saveBudget, setBudget } from '@/server/models/set-budget';
import { spendOfProject } from '@/server/models/spend';
import { openRuntime, type Runtime } from '@/server/runtime';
import { editor } from '@tests/support/runtime';
import { addWaitingJob, choose, connected, HELLO, hello, never, openGateway, times } from './support';

const PRICE = { model: 'main:large', price: { input: 10, cachedInput: null, output: 50 } };

/** Each has its own connections, and shares nothing with the others but the database. */
function fourWorkers(runtime: Runtime, projectId: number) {
  return Array.from({ length: 4 }, () => {
    const own = openRuntime(runtime.settings, runtime.databaseUrl);
    onTestFinished(() => own.db.$disconnect());
    return openGateway(own, projectId).ask;
  });
}

/** A slow model that uses all the output it is allowed, and a token for every other byte of input. */
async function greedy({ text }: { text: string }) {
  await sleep(10);
  const usage = { prompt_tokens: Math.ceil(text.length / 2), completion_tokens: JSON.parse(text).max_tokens };
  return { body: { choices: [{ message: { content: HELLO }, finish_reason: 'stop' }], usage } };
}

test.each([
  ['dollars', { dailyDollars: 10 }],
  ['tokens', { monthlyTokens: 200_000 }],
])('four racing workers pass neither a budget in %s nor the provider’s concurrency', async (unit, limits) => {
  const { server, runtime, db, projectId } = await connected(greedy, { maxConcurrency: 5 });
  if (unit === 'dollars') await savePrice(db, editor, PRICE);
  await saveBudget(db, editor, projectId, limits);

  const workers = fourWorkers(runtime, projectId);
  const outcomes = await times(80, (at) =>
    workers[at % 4]!(`Greeting ${at}.`, {}, { jobId: at }).then(
      ({ kind }) => kind,
      ({ code }: JobDeferred) => code,
    ),
  );

  expect(new Set(outcomes)).toEqual(new Set(['ok', 'BUDGET_SPENT']));
  expect(server.inFlight.most).toBeLessThanOrEqual(5);
  expect(server.inFlight.most).toBeGreaterThan(1);
  const spend = await spendOfProject(db, projectId);
  const share = unit === 'dollars' ? spend.cost / 10 : spend.unpricedTokens / 200_000;
  expect(spend.calls).toBe(server.requests.length);
  expect(share).toBeLessThanOrEqual(1);
  expect(share).toBeGreaterThan(0.95);
  const used = await budgetUse(db, projectId, 'UTC');
  expect([used.dailyDollars, used.dailyTokens]).toEqual([expect.closeTo(spend.cost, 8), spend.unpricedTokens]);
});

test('a rate limit holds across workers', async () => {
  const { server, runtime, projectId } = await connected(hello, { requestsPerMinute: 2 });
  const outcomes = await Promise.allSettled(fourWorkers(runtime, projectId).map((ask, at) => ask(`Greeting ${at}.`)));
  expect(server.requests).toHaveLength(1);
  expect(outcomes.filter(({ status }) => status === 'rejected')).toMatchObject(
    Array(3).fill({ reason: { code: 'PROVIDER_BUSY' } }),
  );
});

test('a worker keeps to its own number of calls in flight', async () => {
  const { server, ask } = await connected(greedy, {}, { WORKER_GLOBAL_SEM: '3' });
  await times(20, (at) => ask(`Greeting ${at}.`));
  expect(server.inFlight.most).toBeLessThanOrEqual(3);
});

test('reservations that are only in flight make work wait its turn, not for a person', async () => {
  const { server, runtime, projectId, ask } = await connected(hello);
  await setBudget(runtime, { projectId, tokens: 8000 });
  expect(await times(10, async (at) => (await ask(`Greeting ${at}.`)).kind)).toEqual(Array(10).fill('ok'));
  expect(server.inFlight.most).toBe(1);
});

test('a dead worker’s call frees its slot when its lease ends, and still counts as spent', async () => {
  const { server, runtime, db, projectId, gateway, ask } = await connected(
    (_, count) => (count === 1 ? never() : hello()),
    {
      maxConcurrency: 1,
    },
  );
  const hangUp = new AbortController();
  const hanging = ask('Lost.', {}, { signal: hangUp.signal }).catch(() => 'hung up');
  await expect.poll(() => server.requests.length).toBe(1);
  await gateway.close();
  expect((await spendOfProject(db, projectId)).calls).toBe(0);

  await db.$executeRaw`UPDATE model_calls SET expires_at = now()`;
  expect((await openGateway(runtime, projectId).ask()).kind).toBe('ok');
  const { unpricedTokens } = await spendOfProject(db, projectId);
  expect(unpricedTokens).toBeGreaterThan(4000);
  hangUp.abort();
  expect(await hanging).toBe('hung up');
  expect((await budgetUse(db, projectId, 'UTC')).dailyTokens).toBe(unpricedTokens);
});

test('a project has a finite budget unasked, whose day is the project’s own, and raising it wakes the work', async () => {
  const { runtime, db, projectId, ask } = await connected(hello);
  // These two zones are 25 hours apart, so they never share a date.
  await db.projectSettings.update({ where: { projectId }, data: { timeZone: 'Pacific/Pago_Pago' } });
  await db.$executeRaw`
    INSERT INTO daily_spend VALUES (${projectId}, (now() AT TIME ZONE 'Pacific/Pago_Pago')::date, 0, ${DEFAULT_BUDGET.dailyTokens})`;
  await expect(ask()).rejects.toMatchObject({
    code: 'BUDGET_SPENT',
    message: expect.stringMatching(/daily budget of 25,000,000 tokens.*--budget-tokens/),
  });

  const isWoken = await addWaitingJob(db, projectId, 'BUDGET_SPENT');
  await setBudget(runtime, { projectId, tokens: 25_010_000 });
  expect(await isWoken()).toBe(true);
  expect((await ask()).kind).toBe('ok');

  await saveBudget(db, editor, projectId, { dailyTokens: 10_000 });
  expect((await ask()).kind).toBe('ok');
  await expect(ask('Another.')).rejects.toBeInstanceOf(JobDeferred);
  await db.projectSettings.update({ where: { projectId }, data: { timeZone: 'Pacific/Kiritimati' } });
  expect((await ask('Another.')).kind).toBe('ok');
});

test('a budget in a unit that would limit nothing is refused', async () => {
  const { runtime, db, projectId } = await connected(hello);
  await expect(setBudget(runtime, { projectId, dollars: 5 })).rejects.toThrow('does not know the price of main:large');
  await savePrice(db, editor, PRICE);
  await expect(setBudget(runtime, { projectId, tokens: 5 })).rejects.toThrow('counted in dollars');
  await expect(setBudget(runtime, { projectId, dollars: -1 })).rejects.toThrow('from 0');
});

test('an estimate uses each language’s model, invents no price, and warns of too small a budget', async () => {
  const { runtime, db, projectId } = await connected(hello, { kind: 'openai', newKeys: 'key-a' });
  const usage = ['fr', 'de'].map((language) => ({
    stage: 'transcreation' as const,
    language,
    calls: 2,
    inputTokens: 1e6,
    cacheableTokens: 5e5,
    outputTokens: 1e6,
  }));
  const estimate = () => priceUsage(runtime, projectId, usage);
  expect(await estimate()).toEqual({
    calls: 4,
    inputTokens: 2e6,
    outputTokens: 2e6,
    cost: null,
    models: ['main:large'],
  });

  await savePrice(db, editor, PRICE);
  await savePrice(db, editor, { model: 'main:small', price: { input: 1, cachedInput: 0.1, output: 3 } });
  await choose(runtime, projectId, { languages: { de: 'main:small' } });
  await setBudget(runtime, { projectId, dollars: 40 });
  expect(await estimate()).toMatchObject({ cost: 64, warning: expect.stringContaining('has $40.00 left') });

  await choose(runtime, projectId, { languages: { de: 'main:small' } }, true);
  expect(await estimate()).toEqual(expect.not.objectContaining({ warning: expect.anything() }));
  expect((await estimate()).cost).toBe(32);
});

test('spending is shown by stage, language, model and article', async () => {
  const { runtime, db, projectId, ask } = await connected(hello);
  await savePrice(db, editor, PRICE);
  await choose(runtime, projectId, { stages: { article_titles: 'main:small' } });
  await ask('One.');
  await ask('Two.', { reject: () => 'No.' }, { language: 'de', masterId: 2 });
  await ask('Three.', { stage: 'article_titles' }, { language: null, masterId: null });

  const rowsBy = async (group: 'stage' | 'language' | 'model' | 'article') =>
    (await spendingReport(runtime, { projectId, period: 'month', group })).rows.map(
      ({ key, calls }) => `${key} ${calls}`,
    );
  expect(await rowsBy('stage')).toEqual(['transcreation 2', 'article_titles 1']);
  expect(await rowsBy('language')).toEqual(['de 1', 'fr 1', 'null 1']);
  expect(await rowsBy('model')).toEqual(['main:large 2', 'main:small 1']);
  expect(await rowsBy('article')).toEqual(['1 1', '2 1', 'null 1']);
  expect(await spendingReport(runtime, { projectId, period: 'day', group: 'stage' })).toMatchObject({
    total: { calls: 3, cost: 0.004, unpricedTokens: 120, cachedTokens: 120 },
    discarded: { calls: 1, cost: 0.002 },
  });
});
