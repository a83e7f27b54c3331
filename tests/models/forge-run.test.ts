import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { globSync } from 'tinyglobby';
import { expect, onTestFinished, test } from 'vitest';
import { savePrice } from '@/server/models/prices';
import { runForge, variablesOf } from '@tests/support/command';
import { wireReply } from '@tests/support/mock-provider';
import { editor, testFolder, testRuntime } from '@tests/support/runtime';
import { SPOILED, SPOILERS, startSpoilingProxy } from '@tests/support/spoiling-proxy';
import { startDemoModel } from '@worker/demo-model/server';
import { failure, mockProvider } from './support';

async function demoModel() {
  const demo = await startDemoModel();
  onTestFinished(() => demo.close());
  return demo.url;
}

/** `forge run` with the usual back-offs, so that a job which needed one would outlast the test. */
async function command(url: string, ...flags: string[]) {
  const runtime = await testRuntime();
  const out = join(testFolder(), 'site');
  const variables = {
    ...variablesOf(runtime),
    FORGE_RETRY_DELAYS: '600',
    FORGE_MODEL: 'openai-compatible:demo',
    FORGE_MODEL_URL: url,
  };
  async function run(more: string[] = [], key = 'a-key') {
    const args = ['run', '--topic', 'Heat pumps', '--out', out, '--yes', '--json', ...flags, ...more];
    const { code, stdout, stderr } = await runForge(args, { ...variables, FORGE_MODEL_KEY: key });
    if (!stdout) throw new Error(stderr);
    return { code, stderr, ...JSON.parse(stdout) };
  }
  return { db: runtime.db, out, run };
}

test('with one reply in five spoiled, a whole site is published with no spoiled text in it', async () => {
  const proxy = await startSpoilingProxy(await demoModel());
  onTestFinished(() => proxy.close());
  const { out, run } = await command(proxy.url);

  expect(await run()).toMatchObject({ code: 0, needsPerson: [], livePages: 3 * 24, calls: proxy.requests.length });
  expect(proxy.used).toEqual(new Set(Object.keys(SPOILERS)));
  const files = globSync('**/*.{html,xml,json,txt}', { cwd: out, absolute: true });
  expect(files.length).toBeGreaterThan(3 * 24);
  expect(files.filter((file) => new RegExp(`${SPOILED}|vertaling:|think>`).test(readFileSync(file, 'utf8')))).toEqual(
    [],
  );
});

test('a bad key, a filtered language and a spent budget each end the run with the remedy, and it goes on once mended', async () => {
  const demo = await demoModel();
  let filtersFrench = true;
  const server = await mockProvider(async ({ key, text }) => {
    if (key === 'wrong-key') return failure(401, { message: `Bad key ${key}` });
    if (filtersFrench && text.includes('\\"task\\":\\"transcreation\\"') && text.includes('French'))
      return wireReply('openai', '', 'filter');
    return { body: await (await fetch(`${demo}/chat/completions`, { method: 'POST', body: text })).text() };
  });
  const { db, run } = await command(server.url, '--articles', '1', '--languages', 'en,fr,de');
  await savePrice(db, editor, { model: 'openai-compatible:demo', price: { input: 3, cachedInput: null, output: 15 } });
  const needs = (words: RegExp) => ({ code: 2, needsPerson: [expect.stringMatching(words)] });

  expect(await run([], 'wrong-key')).toMatchObject(
    needs(/refused the API key \(HTTP 401: Bad key \[hidden\]\); check FORGE_MODEL_KEY/),
  );
  expect(await run(['--budget', '0.01'])).toMatchObject({ ...needs(/budget of \$0\.01.*--budget/), calls: 0 });
  expect(await run(['--budget', '5'])).toMatchObject({ ...needs(/\(fr\) blocked: The content filter/), livePages: 2 });
  filtersFrench = false;
  expect(await run()).toMatchObject({ code: 0, livePages: 3 });
});

test('the estimate is within 15% of the recorded cost', async () => {
  const { db, run } = await command(await demoModel(), '--languages', 'en,fr,de,el,fi,pl');
  await savePrice(db, editor, { model: 'openai-compatible:demo', price: { input: 3, cachedInput: null, output: 15 } });
  const { stderr, cost } = await run();
  const estimate = Number(/about \$([\d.]+)\./.exec(stderr)![1]);
  expect(Math.abs(estimate / cost - 1), `${estimate} against ${cost}`).toBeLessThan(0.15);
});
