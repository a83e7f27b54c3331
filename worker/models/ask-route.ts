import { JobBlocked, JobDeferred } from '@/domain/jobs';
import { describeUnreadable } from '@/server/models/describe-fault';
import { goesByBatch, type Route, type Setup } from '@/server/models/load-setup';
import { awaitTurn } from './await-turn';
import type { Desk } from './desk';
import { meetFaults } from './meet-faults';
import type { ModelReply } from './model-gateway';
import type { Question } from './question';
import { endReplay, recall } from './recall';
import { batchOut, LOOK_AGAIN_SECONDS, type Setback } from './setbacks';
import { takeDelivery } from './take-delivery';

const MOST_REFUSALS = 3;

/** Asks one model, again at once if its reply is of no use. `stale` means that the set-up must be read again. */
export async function askRoute<Value>(
  desk: Desk,
  question: Question<Value>,
  setup: Setup,
  route: Route,
): Promise<ModelReply<Value> | Setback | 'stale'> {
  const { provider } = route;
  if (provider.isUnreadable)
    return new JobDeferred('PROVIDER_STOPPED', describeUnreadable(provider), LOOK_AGAIN_SECONDS);
  const meetFault = meetFaults(question, route, desk.caller.knowledgeOf(provider));

  for (;;) {
    const refusals = question.refusals.filter(({ model }) => model === route.name);
    if (refusals.length >= MOST_REFUSALS) {
      return new JobBlocked(
        'CONTENT_FILTERED',
        `The content filter of ${route.name} stopped this text (${refusals.at(-1)!.problem}); reword the source or choose another model for it, then retry.`,
      );
    }

    const isBatched = question.canWait && goesByBatch(setup, route);
    const turn = await awaitTurn(desk, question, setup, route, isBatched);
    if (turn instanceof JobDeferred) return turn;
    if (turn.verdict === 'stale') return 'stale';
    if (turn.verdict === 'known') {
      question.refusals = turn.calls.filter(({ outcome }) => outcome === 'filtered');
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
    question.scope.signal.throwIfAborted();
    const ending =
      placed && (await meetFault(placed.answer, { hadSampling: placed.hadSampling, isProbe: turn.isProbe }));
    if (ending) return ending;
  }
}
