import { setTimeout as sleep } from 'node:timers/promises';
import { JobBlocked, JobDeferred } from '@/domain/jobs';
import type { Fault } from '@/domain/models/classify-error';
import { describeFault, describeUnreadable } from '@/server/models/describe-fault';
import { goesByBatch, type Route, type Setup } from '@/server/models/load-setup';
import { awaitTurn } from './await-turn';
import type { Desk } from './desk';
import type { ModelReply } from './model-gateway';
import type { Question } from './question';
import { endReplay, recall } from './recall';
import { batchOut, GenerationFailed, LONGEST_SLEEP_SECONDS, LOOK_AGAIN_SECONDS, type Setback } from './setbacks';
import { takeDelivery } from './take-delivery';

/** With one reply in five spoiled, six in a row are one request in 15,000. */
const MOST_TRIES = 6;
const MOST_REFUSALS = 3;
const MOST_THROTTLES = 10;
const FIRST_PAUSE_MS = 50;

/** Asks one model, again at once if its reply is of no use. `stale` means that the set-up must be read again. */
export async function askRoute<Value>(
  desk: Desk,
  question: Question<Value>,
  setup: Setup,
  route: Route,
): Promise<ModelReply<Value> | Setback | 'stale'> {
  const { provider, model } = route;
  const { signal } = question.scope;
  const known = desk.caller.knowledgeOf(provider);
  const count = { tries: 0, refusals: 0, throttles: 0, starved: 0 };
  let last: Fault | undefined;
  if (provider.isUnreadable)
    return new JobDeferred('PROVIDER_STOPPED', describeUnreadable(provider), LOOK_AGAIN_SECONDS);

  while (count.tries < MOST_TRIES) {
    const isBatched = question.canWait && goesByBatch(setup, route);
    const turn = await awaitTurn(desk, question, setup, route, isBatched);
    if (turn instanceof JobDeferred) return turn;
    if (turn.verdict === 'stale') return 'stale';
    if (turn.verdict === 'known') {
      const reply = recall(question, turn.calls) ?? (await takeDelivery(desk.ledger, question, setup, turn.calls));
      if (reply) return reply;
      continue;
    }

    endReplay(question);
    if (isBatched) {
      await desk.economy.add(question, route, turn.id);
      throw batchOut();
    }
    const placed = await desk.awaitCache(question, route, () => desk.caller.place(question, route, turn));
    if (placed?.reply) return placed.reply;
    signal.throwIfAborted();
    if (!placed) continue;

    const { answer } = placed;
    if (answer.kind === 'starved') {
      if (++count.starved > 2) return { kind: 'too_long' };
      question.prompt.maxOutputTokens *= 2;
      continue;
    }
    last = answer as Fault;
    switch (last.kind) {
      case 'bad_key':
      case 'no_credit':
        // The ledger now knows whether another key is left.
        count.tries += 1 / Math.max(provider.keys.length, 1);
        break;
      case 'throttled':
        if (++count.throttles < MOST_THROTTLES) break;
        return new JobDeferred('RATE_LIMITED', describeFault(provider, model, last), last.waitSeconds || 30);
      case 'filtered':
        if (++count.refusals < MOST_REFUSALS) break;
        return new JobBlocked(
          'CONTENT_FILTERED',
          `The content filter of ${route.name} stopped this text (${last.detail}); reword the source or choose another model for it, then retry.`,
        );
      case 'rejected':
      case 'unknown_model':
        if (placed.hadSampling) {
          known.modelsWithoutSampling.add(model);
          break;
        }
        // So the temperature was not to blame.
        known.modelsWithoutSampling.delete(model);
        return giveUp(route, last, known.hasAnswered);
      case 'unusable':
        count.tries += 1;
        break;
      default:
        if (last.waitSeconds && last.waitSeconds > LONGEST_SLEEP_SECONDS) {
          return new JobDeferred('PROVIDER_DOWN', describeFault(provider, model, last), last.waitSeconds);
        }
        if (turn.isProbe) return giveUp(route, last, known.hasAnswered);
        if (++count.tries < MOST_TRIES) await sleep(pauseAfter(last, count.tries), undefined, { signal });
    }
  }
  return giveUp(route, last!, known.hasAnswered);
}

function pauseAfter({ waitSeconds = 0 }: Fault, tries: number): number {
  return Math.max(waitSeconds * 1000, FIRST_PAUSE_MS * 2 ** (tries - 1) * (0.5 + Math.random()));
}

/** A wrong name or address will not pass by itself, so a person is told at once. */
function giveUp({ provider, model }: Route, fault: Fault, hasAnswered: boolean): Setback {
  const message = describeFault(provider, model, fault);
  if (fault.kind === 'unknown_model') return new JobDeferred('NO_MODEL', message, LOOK_AGAIN_SECONDS);
  if (fault.kind === 'unreachable' && !hasAnswered) return new JobDeferred('PROVIDER_STOPPED', message, 60);
  return new GenerationFailed(message);
}
