import { describe, expect, test } from 'vitest';
import { PROVIDER_KINDS } from '@/domain/models/providers';
import { spendOfPage } from '@/server/models/spend';
import { type MockReply, wireReply } from '@tests/support/mock-provider';
import { testRuntime } from '@tests/support/runtime';
import { addProject, mockProvider, openGateway } from './support';

const KEY = 'test-key-0123456789';
const MODELS = {
  openai: 'gpt-4.1',
  anthropic: 'claude-sonnet-4-5',
  google: 'gemini-2.5-flash',
  'openai-compatible': 'llama3:8b',
};
const PATHS = {
  openai: '/v1/chat/completions',
  anthropic: '/v1/messages',
  google: '/v1/models/gemini-2.5-flash:generateContent',
  'openai-compatible': '/v1/chat/completions',
};

describe.each(PROVIDER_KINDS)('%s', (kind) => {
  const model = `${kind}:${MODELS[kind]}`;

  async function connect(respond: (text: string) => MockReply) {
    const server = await mockProvider(({ text }) => respond(text));
    const runtime = await testRuntime({ FORGE_MODEL: model, FORGE_MODEL_URL: server.url, FORGE_MODEL_KEY: KEY });
    const projectId = await addProject(runtime);
    return { server, db: runtime.db, projectId, ...openGateway(runtime, projectId) };
  }

  test('is sent the key and the schema, is priced by its own usage report, and is paid once', async () => {
    const { server, db, projectId, ask } = await connect(() => wireReply(kind, '{"text":"Bonjour"}'));
    await db.modelPrice.create({ data: { model, input: 10, cachedInput: 1, output: 50 } });

    const reply = { kind: 'ok', value: { text: 'Bonjour' }, model, isDemo: false };
    expect(await ask()).toEqual(reply);
    expect(await ask(undefined, {}, { jobId: 2 })).toEqual(reply);

    expect(server.requests).toMatchObject([{ path: PATHS[kind], key: KEY }]);
    const sent = server.requests[0]!.text;
    expect(sent).toContain('"required":["text"]');
    expect(sent).not.toContain('"stream":true');
    expect(sent.includes('"cache_control":{"type":"ephemeral"}')).toBe(kind === 'anthropic');
    expect(await spendOfPage(db, { projectId, masterId: 1, language: 'fr' })).toEqual({
      calls: 1,
      inputTokens: 100,
      cachedTokens: 40,
      outputTokens: 20,
      cost: expect.closeTo((60 * 10 + 40 + 20 * 50) / 1e6, 10),
      unpricedTokens: 0,
    });
  });

  test('a cut-off reply asks for less, and a lasting filter blocks the job with its reason', async () => {
    const { db, ask } = await connect((text) =>
      wireReply(kind, '{"text":"Bon"}', text.includes('long') ? 'length' : 'filter'),
    );
    expect(await ask('Something long.')).toEqual({ kind: 'too_long' });
    await expect(ask('Something rude.')).rejects.toMatchObject({
      code: 'CONTENT_FILTERED',
      message: expect.stringMatching(/content_filter|refusal|SAFETY/),
    });
    const calls = await db.modelCall.findMany({ orderBy: { id: 'asc' } });
    expect(calls.map(({ outcome }) => outcome)).toEqual(['too_long', 'filtered', 'filtered', 'filtered']);
    expect(calls.every(({ result, outputTokens }) => result === null && outputTokens === 20)).toBe(true);
  });
});
