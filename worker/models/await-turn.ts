import { setTimeout as sleep } from 'node:timers/promises';
import { JobDeferred } from '@/domain/jobs';
import { describeSpentBudget, type Price } from '@/domain/models/money';
import { describeFault } from '@/server/models/describe-fault';
import type { Route, Setup } from '@/server/models/load-setup';
import type { Desk } from './desk';
import type { Admission } from './ledger';
import { applicationFor, type Question } from './question';
import { LONGEST_SLEEP_SECONDS, LOOK_AGAIN_SECONDS } from './setbacks';

type Turn = Extract<Admission, { verdict: 'admitted' | 'known' | 'stale' }> & { appliedAt: number };

const LONGEST_WAIT_MS = 30_000;
const SHORTEST_OUTAGE_SECONDS = 20;

/**
 * Applies to the ledger until a call may go, sitting out short waits. A deferral that another model could avoid is
 * returned; one that no other model should get around is thrown.
 */
export async function awaitTurn(
  desk: Desk,
  question: Question,
  setup: Setup,
  route: Route,
  isBatched: boolean,
): Promise<Turn | JobDeferred> {
  const { signal } = question.scope;
  const { provider } = route;
  const deadline = performance.now() + LONGEST_WAIT_MS;
  const busy = (seconds: number): JobDeferred =>
    new JobDeferred('PROVIDER_BUSY', `${provider.name} is at its limit; the job goes on by itself.`, seconds);

  for (;;) {
    signal.throwIfAborted();
    const appliedAt = performance.now();
    const admission = await desk.ledger.admit(applicationFor(question, setup, route, isBatched));
    if (admission.verdict !== 'stale') question.recallFrom = undefined;
    switch (admission.verdict) {
      case 'admitted':
      case 'known':
      case 'stale':
        return { ...admission, appliedAt };
      case 'stopped':
        return new JobDeferred('PROVIDER_STOPPED', admission.reason, LOOK_AGAIN_SECONDS);
      case 'spent':
      case 'promised':
        throw budgetDeferral(admission, setup, route.price);
      case 'full':
        if (appliedAt > deadline) throw busy(1);
        await desk.ledger.vacancy(provider.ref);
        continue;
      case 'paced':
        if (admission.seconds > LONGEST_SLEEP_SECONDS || appliedAt > deadline) throw busy(admission.seconds);
        break;
      case 'throttled':
        if (admission.seconds <= LONGEST_SLEEP_SECONDS && appliedAt < deadline) break;
        return new JobDeferred(
          'RATE_LIMITED',
          `${provider.name} asked for a pause; the job goes on by itself.`,
          admission.seconds,
        );
      case 'down':
        if (admission.seconds <= 1 && !isLasting(desk, admission) && appliedAt < deadline) break;
        return whileDown(desk, route, admission);
    }
    await sleep(admission.seconds * 1000, undefined, { signal });
  }
}

export function budgetDeferral(
  admission: Extract<Admission, { verdict: 'spent' | 'promised' }>,
  { budget }: Setup,
  price: Price | undefined,
): JobDeferred {
  if (admission.verdict === 'promised') {
    return new JobDeferred('BUDGET_RESERVED', 'Batches that are out hold the rest of the budget.', LOOK_AGAIN_SECONDS);
  }
  const message = describeSpentBudget(budget, admission.period, price ? 'Dollars' : 'Tokens');
  return new JobDeferred('BUDGET_SPENT', message, LOOK_AGAIN_SECONDS);
}

type Outage = Extract<Admission, { verdict: 'down' }>;

/** Down for longer than a job's back-offs together, which is when a person is told. Probes go on all the same. */
function isLasting({ runtime }: Desk, { downFor }: Outage): boolean {
  return downFor > runtime.settings.retryDelays.reduce((sum, delay) => sum + delay, SHORTEST_OUTAGE_SECONDS);
}

function whileDown(desk: Desk, { provider, model }: Route, outage: Outage): JobDeferred {
  const message = describeFault(provider, model, { kind: 'outage', detail: outage.reason });
  if (isLasting(desk, outage)) return new JobDeferred('PROVIDER_STOPPED', message, Math.max(outage.seconds, 30));
  return new JobDeferred('PROVIDER_DOWN', message, outage.seconds);
}
