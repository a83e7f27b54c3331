import { expect, test } from 'vitest';
import { JobBlocked, JobDeferred } from '@/domain/jobs';
import { listNotices } from '@/server/models/list-notices';
import { listProviders } from '@/server/models/list-providers';
import { resumeProvider } from '@/server/models/manage-providers';
import { reopenStoppedProviders } from '@/server/models/reopen-providers';
import { spendOfProject } from '@/server/models/spend';
import { wireReply } from '@tests/support/mock-provider';
import { editor, testRuntime } from '@tests/support/runtime';
import {
  addProject,
  addProvider,
  addWaitingJob,
  choose,
  connected,
  failure,
  HELLO,
  hello,
  mockProvider,
  openGateway,
  times,
} from './support';

const OK = { kind: 'ok', value: { text: 'Bonjour' } };
const badKey = (key?: string) =>
  failure(401, { code: 'invalid_api_key', message: `Incorrect API key provided: ${key}.` });
const outage = () => failure(503, { message: 'Overloaded.' });

test('spoiled replies are asked for again at once, paid for, and never kept', async () => {
  const spoiled = [
    wireReply('openai', ''),
    wireReply('openai', '<think>Perhaps {"text":"spoiled"}'),
    { body: { choices: [{ message: { content: null, refusal: 'No.' }, finish_reason: 'stop' }] } },
    {
      body: {
        ...(wireReply('openai', '{"text":"spoiled"}').body as object),
        error: { code: 502, message: 'Upstream.' },
      },
    },
    wireReply('openai', '{"text":"spoiled"}', 'filter'),
    { body: '<html>' },
  ];
  const { db, projectId, ask } = await connected((_, count) => spoiled[count - 1] ?? hello());
  expect(await ask()).toMatchObject(OK);
  expect((await db.modelCall.findMany({ where: { result: { not: null } } })).map(({ result }) => result)).toEqual([
    HELLO,
  ]);
  expect(await spendOfProject(db, projectId)).toMatchObject({ calls: 7, outputTokens: 5 * 20 + 1 });
});

test('a model that stays empty is a passing fault, after a bounded number of calls', async () => {
  const { server, ask } = await connected(() => wireReply('openai', ''));
  await expect(ask()).rejects.toMatchObject({
    code: 'AI_GENERATION_FAILED',
    message: expect.stringContaining('was empty'),
  });
  expect(server.requests).toHaveLength(6);
});

test('a reply that fails a gate is a spent candidate, and is not reused', async () => {
  const texts = ['Bonjour !', '{"text":7}', '{"text":"a\\u0000"}', '{"text":"Hello"}', HELLO];
  const { ask } = await connected((_, count) => wireReply('openai', texts[count - 1]!));
  const reject = ({ text }: { text: string }) => (text === 'Hello' ? 'It is English.' : undefined);
  for (const problem of [/not JSON/, /schema \(text: /, /not text/, /English/]) {
    expect(await ask(undefined, { reject })).toEqual({ kind: 'invalid', problem: expect.stringMatching(problem) });
  }
  expect(await ask(undefined, { reject })).toMatchObject(OK);
});

test('a repeated job goes the same way for nothing, and another project pays for itself', async () => {
  const { server, runtime, ask } = await connected(({ text }) =>
    wireReply('openai', HELLO, text.includes('whole') ? 'length' : 'stop'),
  );
  for (let run = 0; run < 2; run++) {
    expect(await ask('The whole.')).toEqual({ kind: 'too_long' });
    expect(await ask('The first half.')).toMatchObject(OK);
  }
  expect(server.requests).toHaveLength(2);
  await ask('The first half.', {}, { projectId: await addProject(runtime) });
  expect(server.requests).toHaveLength(3);
});

test('a job that has only waited does not pay for its dead end again', async () => {
  const { server, db, projectId, ask } = await connected(() => wireReply('openai', HELLO, 'length'));
  await addWaitingJob(db, projectId, 'RATE_LIMITED');
  const jobId = Number((await db.job.findFirstOrThrow()).id);
  for (let run = 0; run < 2; run++) expect(await ask('The whole.', {}, { jobId })).toEqual({ kind: 'too_long' });
  expect(server.requests).toHaveLength(1);
  await db.job.updateMany({ data: { attempts: 1 } });
  for (let run = 0; run < 2; run++) await ask('The whole.', {}, { jobId });
  expect(server.requests).toHaveLength(2);
});

test('a billed reply that cannot be read costs its reservation', async () => {
  const unreadable = { body: { choices: 'none', usage: { prompt_tokens: 100, completion_tokens: 20 } } };
  const { server, db, projectId, ask } = await connected((_, count) => (count === 1 ? unreadable : hello()));
  expect(await ask()).toMatchObject(OK);
  const reserved = JSON.parse(server.requests[0]!.text).max_tokens;
  expect(await spendOfProject(db, projectId)).toMatchObject({ outputTokens: reserved + 20 });
});

test('reasoning that uses up the reply is given more room', async () => {
  const { server, ask } = await connected((_, count) =>
    count === 1 ? wireReply('openai', '<think>Well', 'length') : hello(),
  );
  expect(await ask()).toMatchObject(OK);
  const [first, second] = server.requests.map(({ text }) => JSON.parse(text).max_tokens);
  expect(second).toBe(2 * first);
});

test('a model that refuses a temperature is asked without one from then on', async () => {
  const { server, ask } = await connected(({ text }) =>
    text.includes('temperature') ? failure(400, { param: 'temperature' }) : hello(),
  );
  expect(await ask('One.', { temperature: 0.8 })).toMatchObject(OK);
  expect(await ask('Two.', { temperature: 0.7 })).toMatchObject(OK);
  expect(server.requests).toHaveLength(3);
});

test('an allowance that is too large is lowered, and a request that is still refused blocks its job', async () => {
  const { server, ask } = await connected(({ text }) => {
    if (JSON.parse(text).max_tokens > 4000) return failure(400, { message: 'max_tokens is too large.' });
    return text.includes('Odd') ? failure(400, { message: 'Unknown field.' }) : hello();
  });
  expect(await ask()).toMatchObject(OK);
  await expect(ask('Odd.')).rejects.toSatisfy(
    (error) => error instanceof JobBlocked && /Unknown field/.test(error.message),
  );
  expect(server.requests).toHaveLength(4);
});

test('throttling waits as asked and halves the concurrency, which climbs back', async () => {
  const sentAt: number[] = [];
  const { db, ask } = await connected(async (_, count) => {
    sentAt.push(performance.now());
    return count === 1 ? failure(429, {}, { 'retry-after-ms': '300' }) : hello();
  });
  const concurrency = async () => (await db.providerHealth.findFirstOrThrow()).loweredConcurrency!;
  expect(await ask()).toMatchObject(OK);
  expect(sentAt[1]! - sentAt[0]!).toBeGreaterThanOrEqual(300);
  expect(await concurrency()).toBeLessThan(2);
  await times(40, (at) => ask(`Greeting ${at}.`));
  expect(await concurrency()).toBeGreaterThan(10);
});

test('a long pause is spent in the queue, and holds for every worker', async () => {
  const { server, runtime, projectId, ask } = await connected(() => failure(429, {}, { 'retry-after': '120' }));
  for (const worker of [ask, openGateway(runtime, projectId).ask]) {
    await expect(worker()).rejects.toMatchObject({ code: 'RATE_LIMITED', seconds: expect.closeTo(110, -1.5) });
  }
  expect(server.requests).toHaveLength(1);
  expect(await listProviders(runtime)).toMatchObject([{ state: 'slowed' }]);
});

test('keys are used in turn, and a bad one drops out alone', async () => {
  const { server, runtime, projectId, ask } = await connected(({ key }) => (key === 'key-b' ? badKey(key) : hello()), {
    newKeys: 'key-a, key-b\nkey-c',
  });
  for (let at = 0; at < 6; at++) expect(await ask(`Greeting ${at}.`)).toMatchObject(OK);
  expect(server.requests.map(({ key }) => key!.at(-1)).join('')).toBe('abacaca');
  expect(await listNotices(runtime, projectId)).toMatchObject([
    { message: expect.stringContaining('One key is out of use') },
  ]);
});

test('spent credit stops the provider once, and resuming it wakes its jobs', async () => {
  let hasCredit = false;
  const { server, runtime, db, projectId, ask } = await connected(
    () => (hasCredit ? hello() : failure(429, { type: 'insufficient_quota' })),
    {
      newKeys: 'key-a',
    },
  );
  const stopped = { code: 'PROVIDER_STOPPED', message: expect.stringMatching(/main has no credit.*Resume/) };
  await times(8, (at) => expect(ask(`Greeting ${at}.`)).rejects.toMatchObject(stopped));
  const sent = server.requests.length;
  await expect(ask()).rejects.toMatchObject(stopped);
  expect(server.requests).toHaveLength(sent);
  expect(await db.$queryRaw`SELECT 1 FROM execution_events WHERE type = 'provider.stopped'`).toHaveLength(1);
  expect(await listNotices(runtime, projectId)).toMatchObject([{ message: stopped.message, screen: 'providers' }]);

  const isWoken = await addWaitingJob(db, projectId, 'PROVIDER_STOPPED');
  hasCredit = true;
  await resumeProvider(runtime, editor, (await listProviders(runtime))[0]!.ref);
  expect(await isWoken()).toBe(true);
  expect(await ask()).toMatchObject(OK);
  expect(await listNotices(runtime, projectId)).toEqual([]);
});

test('a stopped FORGE_MODEL gets a fresh try with another key, and on a new run', async () => {
  const server = await mockProvider(({ key }) => (key === 'right-key' ? hello() : badKey(key)));
  const runtime = await testRuntime({
    FORGE_MODEL: 'openai:gpt-4.1',
    FORGE_MODEL_URL: server.url,
    FORGE_MODEL_KEY: 'wrong-key',
  });
  const projectId = await addProject(runtime);
  const { ask } = openGateway(runtime, projectId);
  const stopped = { code: 'PROVIDER_STOPPED', message: expect.stringMatching(/provided: \[hidden\].*FORGE_MODEL_KEY/) };
  await expect(ask()).rejects.toMatchObject(stopped);
  await reopenStoppedProviders(runtime);
  await expect(ask()).rejects.toMatchObject(stopped);
  expect(server.requests).toHaveLength(2);

  const isWoken = await addWaitingJob(runtime.db, projectId, 'PROVIDER_STOPPED');
  const defaultModel = { ...runtime.settings.defaultModel!, key: 'right-key' };
  expect(
    await openGateway({ ...runtime, settings: { ...runtime.settings, defaultModel } }, projectId).ask(),
  ).toMatchObject(OK);
  await expect.poll(isWoken).toBe(true);
});

test('an outage opens the circuit for every worker, and one probe closes it', async () => {
  let isDown = true;
  const { server, runtime, db, projectId, ask } = await connected(
    () => (isDown ? outage() : hello()),
    {},
    { FORGE_RETRY_DELAYS: '3600' },
  );
  await db.$executeRaw`
    INSERT INTO provider_health (provider, failures, down_since) VALUES ('provider:1', 6, now() - interval '10 minutes')`;
  await expect(ask()).rejects.toMatchObject({ code: 'PROVIDER_DOWN', message: expect.stringContaining('Overloaded') });
  await expect(openGateway(runtime, projectId).ask()).rejects.toBeInstanceOf(JobDeferred);
  expect(server.requests).toHaveLength(2);

  await db.$executeRaw`UPDATE provider_health SET probe_at = now()`;
  await Promise.allSettled([ask('One.'), ask('Two.'), ask('Three.')]);
  expect(server.requests).toHaveLength(3);

  await db.$executeRaw`UPDATE provider_health SET probe_at = now(), down_since = now() - interval '2 hours'`;
  await expect(ask()).rejects.toMatchObject({ code: 'AI_GENERATION_FAILED' });
  await expect(ask()).rejects.toMatchObject({ code: 'PROVIDER_STOPPED' });

  isDown = false;
  await db.$executeRaw`UPDATE provider_health SET probe_at = now()`;
  expect(await ask()).toMatchObject(OK);
  expect(await db.providerHealth.findFirst()).toMatchObject({ circuitState: 'closed', failures: 0 });
});

test('a wrong address or model name waits for a person, and costs nothing', async () => {
  const { server, db, projectId, ask } = await connected(() => failure(404, { code: 'model_not_found' }));
  await expect(ask()).rejects.toMatchObject({
    code: 'NO_MODEL',
    message: expect.stringContaining('does not know the model large'),
  });

  const gone = await connected(hello);
  gone.server.close();
  await expect(gone.ask()).rejects.toMatchObject({
    code: 'PROVIDER_STOPPED',
    message: expect.stringContaining('cannot be reached'),
  });
  expect(server.requests).toHaveLength(1);
  expect((await spendOfProject(db, projectId)).unpricedTokens).toBe(0);
  expect((await spendOfProject(gone.db, gone.projectId)).unpricedTokens).toBe(0);
});

test('fallbacks are tried in order, and a filter blocks only what every model refuses', async () => {
  const filtered = () => wireReply('openai', '', 'filter');
  const { runtime, projectId, ask } = await connected(({ text }) => (/rude|vile/.test(text) ? filtered() : hello()));
  const spare = await mockProvider(({ text }) => (/vile|"small"/.test(text) ? filtered() : hello()));
  await addProvider(runtime, spare.url, { name: 'spare' });
  await choose(runtime, projectId, { fallbacks: ['spare:small', 'spare:medium', 'spare:huge'] });

  expect(await ask('Be kind.')).toMatchObject({ model: 'main:large' });
  expect(await ask('Be rude.')).toMatchObject({ model: 'spare:medium' });
  const paid = spare.requests.length;
  expect(await ask('Be rude.')).toMatchObject({ model: 'spare:medium' });
  expect(spare.requests).toHaveLength(paid);
  await expect(ask('Be vile.')).rejects.toBeInstanceOf(JobBlocked);
  const refused = spare.requests.length;
  await expect(ask('Be vile.')).rejects.toBeInstanceOf(JobBlocked);
  expect(spare.requests).toHaveLength(refused);
});
