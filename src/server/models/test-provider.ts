import { z } from 'zod';
import type { Actor } from '@/domain/actor';
import type { Fault } from '@/domain/models/classify-error';
import { costOf, NO_USAGE } from '@/domain/models/money';
import type { Runtime } from '@/server/runtime';
import { describeFault, describeUnreadable } from './describe-fault';
import { type Key, loadProviders, type Provider, providerIn } from './load-providers';
import { resumeProvider } from './manage-providers';
import { stopKey } from './stop-key';
import { type Answer, callModel } from './wire/call-model';
import { replySchemaOf } from './wire/reply-schema';
import type { Prompt } from './wire/sdk';

export interface TestResult {
  works: boolean;
  message: string;
}

const READY = z.object({ ready: z.boolean() });
const PROMPT: Prompt = {
  system: 'This is a connection test.',
  user: 'Reply with the JSON object {"ready": true}.',
  schema: replySchemaOf(READY),
  maxOutputTokens: 2000,
};
const PATIENCE_MS = 60_000;

/** Asks the provider's model a tiny question with each key, as a job would. If one works, the provider is resumed. */
export async function testProvider(runtime: Runtime, actor: Actor, ref: string): Promise<TestResult[]> {
  const provider = providerIn(await loadProviders(runtime), ref);
  if (provider.isUnreadable) return [{ works: false, message: describeUnreadable(provider) }];
  const keys = provider.keys.length > 0 ? provider.keys : [undefined];
  const faults = await Promise.all(keys.map((key) => tryKey(runtime, provider, key)));
  const results = faults.map((fault) => ({
    works: !fault,
    message: fault ? describeFault(provider, provider.model, fault) : `${provider.model} answered.`,
  }));

  if (faults.includes(undefined)) await resumeProvider(runtime, actor, ref);
  await runtime.db.providerHealth.createMany({ data: { provider: ref }, skipDuplicates: true });
  for (const [at, fault] of faults.entries()) {
    if (fault?.kind === 'bad_key' || fault?.kind === 'no_credit')
      await stopKey(runtime, provider, keys[at], results[at]!.message);
  }
  return results;
}

async function tryKey({ db }: Runtime, provider: Provider, key: Key | undefined): Promise<Fault | undefined> {
  const model = `${provider.name}:${provider.model}`;
  const answer = await callModel(
    { provider, model: provider.model, key: key?.value },
    PROMPT,
    AbortSignal.timeout(PATIENCE_MS),
  );
  const fault = faultIn(answer);
  const { usage = NO_USAGE } = answer;
  await db.modelCall.create({
    data: {
      stage: 'connection_test',
      provider: provider.ref,
      model,
      requestHash: '',
      outcome: fault ? 'failed' : 'ok',
      problem: fault?.detail,
      inputTokens: usage.inputTokens,
      cachedTokens: usage.cachedTokens,
      outputTokens: usage.outputTokens,
      cost: costOf(usage, (await db.modelPrice.findUnique({ where: { model } })) ?? undefined),
      day: new Date(),
    },
  });
  return fault;
}

function faultIn(answer: Answer): Fault | undefined {
  if ('detail' in answer) return answer;
  if (answer.kind === 'json' && READY.safeParse(answer.json).success) return undefined;
  return { kind: 'unusable', detail: 'it answered, but not with the JSON that was asked for' };
}
