import { validate } from './judge-answer';
import type { EarlierCall } from './ledger';
import type { ModelReply } from './model-gateway';
import type { Question } from './question';

/** Per run of a job, which has a signal of its own: how many of a request's dead ends have been replayed. */
const replays = new WeakMap<AbortSignal, Map<string, number>>();

function replaysOf({ scope }: Question): Map<string, number> {
  const counts = replays.get(scope.signal) ?? new Map<string, number>();
  replays.set(scope.signal, counts);
  return counts;
}

/**
 * The reply that earlier calls give a question. A repeated job is also told of its dead ends again, in their order, so
 * that it takes the same way as before and finds the parts that it has paid for.
 */
export function recall<Value>(question: Question<Value>, calls: readonly EarlierCall[]): ModelReply<Value> | undefined {
  for (const { outcome, result, model } of calls.toReversed()) {
    const reply = outcome === 'ok' ? validate(question.request, JSON.parse(result!), model) : undefined;
    if (reply?.kind === 'ok') return reply;
  }
  const counts = replaysOf(question);
  const replayed = counts.get(question.hash) ?? 0;
  const deadEnd = calls.filter(({ outcome }) => outcome === 'invalid' || outcome === 'too_long')[replayed];
  if (!deadEnd) return undefined;
  counts.set(question.hash, replayed + 1);
  return deadEnd.outcome === 'invalid'
    ? { kind: 'invalid', problem: JSON.parse(deadEnd.result!) as string }
    : { kind: 'too_long' };
}

/** Once a run has asked anew, its own dead ends are not played back to it. */
export function endReplay(question: Question): void {
  replaysOf(question).set(question.hash, Infinity);
}
