import { describe, expect, test } from 'vitest';
import { removeProvider } from '@/server/models/manage-providers';
import { savePrice } from '@/server/models/prices';
import { saveBudget } from '@/server/models/set-budget';
import { spendOfProject } from '@/server/models/spend';
import { type MockReply, type SeenRequest, wireReply } from '@tests/support/mock-provider';
import { editor } from '@tests/support/runtime';
import { addWaitingJob, choose, connected, failure, HELLO, openGateway } from './support';

type Kind = 'openai' | 'anthropic';
const MODELS = { openai: 'gpt-4.1', anthropic: 'claude-sonnet-4-5' };
const WAITS = { canWait: true };
const BATCH_OUT = { code: 'BATCH_OUT' };

/** A batch API that answers out of order. A request's own words say how it fares in the batch. */
function batchApi(kind: Kind) {
  const state = { hasEnded: false, batches: [] as { custom_id: string }[][], direct: 0 };
  const jsonl = (lines: object[]) => ({ body: lines.map((line) => JSON.stringify(line)).join('\n') });
  const resultOf = (item: { custom_id: string }) => {
    const words = JSON.stringify(item);
    const { body } = wireReply(kind, words.includes('Empty') ? '' : HELLO, words.includes('Long') ? 'length' : 'stop');
    const { custom_id } = item;
    if (words.includes('Expired')) return { custom_id, response: null, result: { type: 'expired' } };
    return kind === 'openai'
      ? { custom_id, response: { status_code: 200, body } }
      : { custom_id, result: { type: 'succeeded', message: body } };
  };

  function respond({ method, path, text, key }: SeenRequest): MockReply {
    if (key !== 'key-a') return failure(401, {});
    const number = Number(/_(\d+)/.exec(path)?.[1]);
    switch (`${kind} ${method} ${path.replace(/_\d+/, '')}`) {
      case 'openai POST /v1/files':
        return { body: { id: `file_${state.batches.push(text.match(/^\{.*/gm)!.map((line) => JSON.parse(line)))}` } };
      case 'openai POST /v1/batches':
        return { body: { id: JSON.parse(text).input_file_id.replace('file', 'batch') } };
      case 'openai GET /v1/batches/batch':
        return {
          body: state.hasEnded ? { status: 'completed', output_file_id: `out_${number}` } : { status: 'in_progress' },
        };
      case 'anthropic POST /v1/messages/batches':
        return { body: { id: `msgbatch_${state.batches.push(JSON.parse(text).requests)}` } };
      case 'anthropic GET /v1/messages/batches/msgbatch':
        return { body: { processing_status: state.hasEnded ? 'ended' : 'in_progress' } };
      case 'openai GET /v1/files/out/content':
      case 'anthropic GET /v1/messages/batches/msgbatch/results':
        return jsonl(state.batches[number - 1]!.map(resultOf).toReversed());
      default:
        state.direct += 1;
        return wireReply(kind, HELLO);
    }
  }
  return { state, respond };
}

async function inEconomy(kind: Kind, respond: (request: SeenRequest) => MockReply) {
  const all = await connected(respond, { kind, model: MODELS[kind], newKeys: 'key-a' });
  await savePrice(all.db, editor, { model: `main:${MODELS[kind]}`, price: { input: 10, cachedInput: 10, output: 50 } });
  await choose(all.runtime, all.projectId, {}, true);
  return all;
}

describe.each(['openai', 'anthropic'] as const)('%s', (kind) => {
  test('a batch survives a restart, costs half, and what fails in it is asked again', async () => {
    const { state, respond } = batchApi(kind);
    const { runtime, db, providerId, projectId, gateway, ask } = await inEconomy(kind, respond);
    const users = ['Fine.', 'Long.', 'Empty.', 'Expired.'];
    for (const user of [...users, 'Fine.']) await expect(ask(user, WAITS)).rejects.toMatchObject(BATCH_OUT);
    await gateway.close();
    expect(state.batches.flat()).toHaveLength(4);
    expect(JSON.stringify(state.batches[0]![0])).toContain('"required":["text"]');
    await expect(removeProvider(runtime, editor, providerId)).rejects.toThrow('batch is still out');

    const restarted = openGateway(runtime, projectId);
    await expect(restarted.ask('Fine.', WAITS)).rejects.toMatchObject(BATCH_OUT);
    const isWoken = await addWaitingJob(db, projectId, 'BATCH_OUT');
    state.hasEnded = true;
    await expect
      .poll(async () => (await isWoken()) && (await db.modelBatch.count()) === 0, { timeout: 20_000 })
      .toBe(true);
    expect(await spendOfProject(db, projectId)).toMatchObject({ calls: 4, cost: expect.closeTo(3 * 0.001, 10) });

    for (let run = 0; run < 2; run++) {
      expect(await restarted.ask('Fine.', WAITS)).toMatchObject({ kind: 'ok', value: { text: 'Bonjour' } });
      expect(await restarted.ask('Long.', WAITS)).toEqual({ kind: 'too_long' });
      expect(await restarted.ask('Empty.', WAITS)).toMatchObject({ kind: 'ok' });
      await expect(restarted.ask('Expired.', WAITS)).rejects.toMatchObject(BATCH_OUT);
    }
    await restarted.gateway.close();
    expect([state.batches.flat().length, state.direct]).toEqual([5, 1]);
  });
});

test('urgent work goes directly, and a batch that is out holds its share of the budget', async () => {
  const { state, respond } = batchApi('openai');
  const { db, projectId, ask } = await inEconomy('openai', respond);
  expect((await ask('Urgent.')).kind).toBe('ok');
  await saveBudget(db, editor, projectId, { dailyDollars: 0.15 });
  await expect(ask('One.', WAITS)).rejects.toMatchObject(BATCH_OUT);
  await expect(ask('Two.', WAITS)).rejects.toMatchObject({ code: 'BUDGET_RESERVED' });
  expect(state.direct).toBe(1);
});

test('a server with no batch API is asked directly after two tries', async () => {
  const { runtime, projectId } = await inEconomy('openai', ({ path }) =>
    path.endsWith('/files') ? failure(404, {}) : wireReply('openai', HELLO),
  );
  for (let tries = 0; tries < 2; tries++) {
    const { gateway, ask } = openGateway(runtime, projectId);
    await expect(ask(undefined, WAITS)).rejects.toMatchObject(BATCH_OUT);
    await gateway.close();
  }
  expect((await openGateway(runtime, projectId).ask(undefined, WAITS)).kind).toBe('ok');
});

test('a key that the batch API refuses stops the provider, and nothing is spent', async () => {
  const { runtime, db, projectId, gateway, ask } = await inEconomy('anthropic', () => failure(401, {}));
  await expect(ask(undefined, WAITS)).rejects.toMatchObject(BATCH_OUT);
  await gateway.close();
  await expect(openGateway(runtime, projectId).ask(undefined, WAITS)).rejects.toMatchObject({
    code: 'PROVIDER_STOPPED',
  });
  expect(await db.modelCall.count()).toBe(0);
});
