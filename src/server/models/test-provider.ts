import type { Actor } from '@/domain/actor';
import type { Fault } from '@/domain/models/classify-error';
import { costOf, NO_USAGE } from '@/domain/models/money';
import type { Runtime } from '@/server/runtime';
import { describeFault, describeUnreadable } from './describe-fault';
import { loadProviders, type Provider, providerIn } from './load-providers';
import { resumeProvider } from './manage-providers';
import { probeProvider, READY } from './probe-provider';
import { stopKey } from './stop-key';
import type { Answer } from './wire/call-model';

export interface TestResult {
  works: boolean;
  message: string;
}

/** Leaves a model room to reason first. */
const OUTPUT_TOKENS = 2000;

/** The console's test. If a key works, the provider is resumed; one that is refused is taken out of use. */
export async function testProvider(runtime: Runtime, actor: Actor, ref: string): Promise<TestResult[]> {
  const provider = providerIn(await loadProviders(runtime), ref);
  if (provider.isUnreadable) return [{ works: false, message: describeUnreadable(provider) }];
  const probes = await probeProvider(provider, OUTPUT_TOKENS);
  for (const { answer } of probes) await recordTest(runtime, provider, answer);
  const faults = probes.map(({ answer }) => faultIn(answer));
  const results = faults.map((fault) => ({
    works: !fault,
    message: fault ? describeFault(provider, provider.model, fault) : `${provider.model} answered.`,
  }));

  if (faults.includes(undefined)) await resumeProvider(runtime, actor, ref);
  await runtime.db.providerHealth.createMany({ data: { provider: ref }, skipDuplicates: true });
  for (const [at, fault] of faults.entries()) {
    if (fault?.kind === 'bad_key' || fault?.kind === 'no_credit')
      await stopKey(runtime, provider, probes[at]!.key, results[at]!.message);
  }
  return results;
}

async function recordTest({ db }: Runtime, provider: Provider, answer: Answer): Promise<void> {
  const model = `${provider.name}:${provider.model}`;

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
}

function faultIn(answer: Answer): Fault | undefined {
  if ('detail' in answer) return answer;
  if (answer.kind === 'json' && READY.safeParse(answer.json).success) return undefined;
  return { kind: 'unusable', detail: 'it answered, but not with the JSON that was asked for' };
}
