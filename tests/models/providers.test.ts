import { once } from 'node:events';
import { createServer } from 'node:http';
import { type AddressInfo, connect } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import type { Db } from '@/server/database/client';
import { hasRealModel } from '@/server/models/has-real-model';
import { listProviders } from '@/server/models/list-providers';
import { makeDefaultProvider, removeProvider } from '@/server/models/manage-providers';
import { spendOfProject } from '@/server/models/spend';
import { testProvider } from '@/server/models/test-provider';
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

const KEY = 'very-secret-key-0123456789';

async function everythingIn(db: Db) {
  const [{ dump }] = await db.$queryRaw<
    [{ dump: string }]
  >`SELECT schema_to_xml('public', false, false, '')::text AS dump`;
  return dump;
}

test('the first provider serves every project, and wakes the work that had no model', async () => {
  const [runtime, server] = await Promise.all([testRuntime(), mockProvider(hello)]);
  const projectId = await addProject(runtime);
  const { ask } = openGateway(runtime, projectId);
  expect(await hasRealModel(runtime)).toBe(false);
  await expect(ask()).rejects.toMatchObject({ code: 'NO_MODEL' });

  const isWoken = await addWaitingJob(runtime.db, projectId, 'NO_MODEL');
  await addProvider(runtime, `${server.url}/chat/completions/`);
  const second = await addProvider(runtime, server.url, { name: 'openrouter' });
  expect([await isWoken(), await hasRealModel(runtime)]).toEqual([true, true]);
  expect(await ask()).toMatchObject({ model: 'main:large' });

  await makeDefaultProvider(runtime, editor, second);
  expect(await ask()).toMatchObject({ model: 'openrouter:large' });
  expect(server.requests.map(({ path }) => path)).toEqual(Array(2).fill('/v1/chat/completions'));
  expect(server.requests.map(({ text }) => JSON.parse(text).provider)).toEqual([
    undefined,
    { require_parameters: true },
  ]);
});

test('a language’s model comes before a stage’s, and a stage’s before the project’s, but the judge is the same for all', async () => {
  const { runtime, providerId, projectId, ask } = await connected(hello);
  await choose(runtime, projectId, {
    model: 'main:a',
    stages: { transcreation: 'main:b', qa: 'main:d' },
    languages: { de: 'main:c' },
  });
  expect(await ask(undefined, { stage: 'source_content' })).toMatchObject({ model: 'main:a' });
  expect(await ask()).toMatchObject({ model: 'main:b' });
  expect(await ask(undefined, {}, { language: 'de' })).toMatchObject({ model: 'main:c' });
  expect(await ask(undefined, { stage: 'qa' }, { language: 'de' })).toMatchObject({ model: 'main:d' });

  await expect(choose(runtime, projectId, { model: 'mian:a' })).rejects.toThrow(
    'No provider serves mian:a; start it with main',
  );
  await expect(choose(runtime, projectId, { languages: { ja: 'main:a' } })).rejects.toThrow('no language ja');
  await expect(removeProvider(runtime, editor, providerId)).rejects.toThrow('Heat pumps uses main');
  await choose(runtime, projectId, {});
  await removeProvider(runtime, editor, providerId);
  expect(await listProviders(runtime)).toEqual([]);
});

test('the demo is free, is never a fallback, and its replies are not reused for a real model', async () => {
  const { server, db, projectId, ask } = await connected(() => failure(401, {}));
  await db.projectSettings.update({ where: { projectId }, data: { usesDemoModel: true } });
  await db.projectModels.create({ data: { projectId, dailyDollars: 0, dailyTokens: 0 } });
  expect(await ask()).toMatchObject({ kind: 'ok', isDemo: true });
  expect(await spendOfProject(db, projectId)).toMatchObject({ calls: 1, cost: 0, unpricedTokens: 0 });
  expect(server.requests).toEqual([]);

  await db.projectModels.deleteMany();
  await db.projectSettings.update({ where: { projectId }, data: { usesDemoModel: false } });
  await expect(ask()).rejects.toMatchObject({ code: 'PROVIDER_STOPPED' });
});

test('neither a key nor a prompt is stored or shown, even when the provider echoes the key', async () => {
  const echo = ({ key, text }: { key?: string; text: string }) =>
    text.includes('first')
      ? wireReply('openai', JSON.stringify({ text: `Your key is ${key}` }))
      : failure(401, { message: `Bad key ${key}` });
  const { runtime, db, ask } = await connected(echo, { newKeys: KEY });
  const seen = [
    await ask('The first unstored prompt.'),
    await ask('The second unstored prompt.').catch((error: Error) => error.stack),
    await testProvider(runtime, editor, 'provider:1'),
    await listProviders(runtime),
    await everythingIn(db),
  ];
  for (const one of seen) expect(JSON.stringify(one)).toContain('[hidden]');
  expect(JSON.stringify(seen)).not.toMatch(/very-secret|unstored/);
});

test('keys saved under another secret stop the provider with the remedy', async () => {
  const { server, runtime, providerId, projectId } = await connected(hello, { newKeys: KEY });
  const moved = { ...runtime, secret: 'another secret' };
  const { ask } = openGateway(moved, projectId);
  await expect(ask()).rejects.toMatchObject({
    code: 'PROVIDER_STOPPED',
    message: expect.stringContaining('FORGE_SECRET'),
  });
  await addProvider(moved, server.url, { id: providerId, newKeys: KEY });
  expect((await ask()).kind).toBe('ok');
});

test('a connection test reports on each key, and takes a bad one out of use', async () => {
  const { runtime, db } = await connected(
    ({ key }) => (key === 'good' ? wireReply('openai', '{"ready":true}') : failure(401, {})),
    {
      newKeys: 'good wrong',
    },
  );
  expect(await testProvider(runtime, editor, 'provider:1')).toEqual([
    { works: true, message: 'large answered.' },
    { works: false, message: expect.stringContaining('refused the API key') },
  ]);
  expect(await listProviders(runtime)).toMatchObject([
    { state: 'ready', keys: [{ stopReason: null }, { stopReason: expect.any(String) }] },
  ]);
  expect(await db.modelCall.count({ where: { stage: 'connection_test' } })).toBe(2);
});

test('a provider that cannot work is refused, and saved keys go to no other server', async () => {
  const { server, runtime, providerId } = await connected(hello, { newKeys: KEY });
  const other = await mockProvider(hello);
  await expect(addProvider(runtime, server.url)).rejects.toThrow('name main is taken');
  await expect(addProvider(runtime, server.url, { name: 'demo' })).rejects.toThrow('is taken');
  await expect(addProvider(runtime, server.url, { name: 'b', kind: 'anthropic' })).rejects.toThrow('needs an API key');
  await expect(addProvider(runtime, server.url, { name: 'b', newKeys: 'sk-ab…yz' })).rejects.toThrow('copy it again');
  await expect(addProvider(runtime, other.url, { id: providerId })).rejects.toThrow('not sent to another server');
  await addProvider(runtime, other.url, { id: providerId, removedKeyIds: [1] });
  expect(await listProviders(runtime)).toMatchObject([{ baseUrl: other.url, keys: [] }]);
});

test('calls go through the provider’s proxy, whose password is kept like a key', async () => {
  const server = await mockProvider(hello);
  const passwords: unknown[] = [];
  const proxy = createServer().on('connect', (request, socket) => {
    passwords.push(request.headers['proxy-authorization']);
    const upstream = connect(Number(new URL(server.url).port), '127.0.0.1', () =>
      socket.write('HTTP/1.1 200 OK\r\n\r\n'),
    );
    socket.pipe(upstream).pipe(socket);
    for (const end of [socket, upstream]) end.on('error', () => {});
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void proxy.close());
  const host = `127.0.0.1:${(proxy.address() as AddressInfo).port}`;

  const runtime = await testRuntime();
  const id = await addProvider(runtime, server.url, { proxy: `http://forge:hunter22@${host}` });
  await addProvider(runtime, server.url, { id, model: 'small' });
  expect((await openGateway(runtime, await addProject(runtime)).ask()).kind).toBe('ok');
  expect(passwords).toEqual([`Basic ${btoa('forge:hunter22')}`]);
  expect(await listProviders(runtime)).toMatchObject([{ proxyHost: host }]);
  expect(JSON.stringify(await listProviders(runtime)) + (await everythingIn(runtime.db))).not.toContain('hunter22');
});

test('on Anthropic, one call writes a long prefix to the cache before the others read it', async () => {
  const answeredBefore: number[] = [];
  let answered = 0;
  const { ask } = await connected(
    async () => {
      answeredBefore.push(answered);
      await new Promise((resolve) => setTimeout(resolve, 50));
      answered += 1;
      return wireReply('anthropic', HELLO);
    },
    { kind: 'anthropic', model: 'claude-sonnet-4-5', newKeys: KEY },
  );
  await times(5, (at) => ask(`Greeting ${at}.`, { system: 'A long style guide. '.repeat(300) }));
  expect(answeredBefore.filter((count) => count === 0)).toHaveLength(1);
});
