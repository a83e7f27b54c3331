import pLimit from 'p-limit';
import { costOf } from '@/domain/models/money';
import { describeFault } from '@/server/models/describe-fault';
import type { Key, Provider } from '@/server/models/load-providers';
import type { Route } from '@/server/models/load-setup';
import { stopKey } from '@/server/models/stop-key';
import { type Answer, callModel } from '@/server/models/wire/call-model';
import type { Runtime } from '@/server/runtime';
import { judgeAnswer } from './judge-answer';
import type { Ledger } from './ledger';
import type { ModelReply } from './model-gateway';
import type { Question } from './question';

/** What this worker has learnt about a provider. */
export interface Acquaintance {
  turn: number;
  hasAnswered: boolean;
  /** Calls that applied before this time are not sent: the provider has since asked for a pause, or refused a key. */
  objectedAt: number;
  modelsWithoutSampling: Set<string>;
}

export interface Caller {
  /** Makes an admitted call and settles it. Undefined if it was withdrawn unsent. */
  place<Value>(
    question: Question<Value>,
    route: Route,
    admitted: { id: number; appliedAt: number },
  ): Promise<{ answer: Answer; reply?: ModelReply<Value>; hadSampling: boolean } | undefined>;
  knowledgeOf(provider: Provider): Acquaintance;
  nextKey(provider: Provider): Key | undefined;
}

const UNHINTED_WAIT_SECONDS = 2;

export function createCaller(runtime: Runtime, ledger: Ledger): Caller {
  const inSlot = pLimit(runtime.settings.modelSlots);
  const acquaintances = new Map<string, Acquaintance>();

  function knowledgeOf({ ref }: Provider): Acquaintance {
    const known = acquaintances.get(ref) ?? {
      turn: 0,
      hasAnswered: false,
      objectedAt: -1,
      modelsWithoutSampling: new Set(),
    };
    acquaintances.set(ref, known);
    return known;
  }

  function nextKey(provider: Provider): Key | undefined {
    const working = provider.keys.filter(({ isStopped }) => !isStopped);
    return working[knowledgeOf(provider).turn++ % working.length];
  }

  return {
    knowledgeOf,
    nextKey,

    async place({ scope, request, prompt }, { name, provider, model, price }, { id, appliedAt }) {
      const known = knowledgeOf(provider);
      const temperature = known.modelsWithoutSampling.has(model) ? undefined : prompt.temperature;
      const key = nextKey(provider);
      const answer = await inSlot(async () => {
        if (scope.signal.aborted || known.objectedAt >= appliedAt) return undefined;
        const given = await callModel({ provider, model, key: key?.value }, { ...prompt, temperature }, scope.signal);
        if (['throttled', 'bad_key', 'no_credit'].includes(given.kind)) known.objectedAt = performance.now();
        return given;
      });
      if (!answer) {
        await ledger.settle({ id, outcome: 'unsent' });
        return undefined;
      }
      if (answer.kind !== 'unreachable') known.hasAnswered = true;

      const used = answer.usage && { ...answer.usage, cost: costOf(answer.usage, price) };
      let record: ReturnType<typeof judgeAnswer>['record'] = { outcome: 'failed' };
      try {
        const judged = judgeAnswer(request, answer, name);
        record = judged.record;
        if (answer.kind === 'throttled')
          record.waitSeconds = answer.waitSeconds ?? UNHINTED_WAIT_SECONDS * (1 + Math.random());
        // Hanging up says nothing about the provider.
        if (scope.signal.aborted) record.health = undefined;
        if (answer.kind === 'bad_key' || answer.kind === 'no_credit') {
          await stopKey(runtime, provider, key, describeFault(provider, model, answer));
        }
        return { answer, reply: judged.reply, hadSampling: temperature !== undefined };
      } finally {
        await ledger.settle({ id, ...used, ...record });
      }
    },
  };
}
