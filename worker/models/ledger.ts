import type { ModelStage } from '@/domain/estimate';
import type { BudgetPeriod } from '@/domain/models/money';
import type { CallOutcome } from '@/generated/prisma/client';
import { jsonParameter } from '@/server/database/json-parameter';
import type { Runtime } from '@/server/runtime';
import { batcher } from '@worker/queue/batcher';

/** A call that asks to be made. Its tokens and cost are the most that it can use. */
export interface Application {
  version: number;
  projectId: number;
  jobId: number;
  masterId: number | null;
  language: string | null;
  stage: ModelStage;
  hash: string;
  /** The models whose earlier answers would do. */
  recallFrom?: string[];
  provider: string;
  model: string;
  isBatched: boolean;
  inputTokens: number;
  outputTokens: number;
  cost: number | null;
  timeZone: string;
  dailyLimit: number;
  monthlyLimit: number;
  maxConcurrency?: number | null;
  /** The share of the provider's rate limit that it takes. */
  rateSeconds: number;
}

export interface EarlierCall {
  id: number;
  outcome: 'ok' | 'batched' | 'delivered' | 'invalid' | 'too_long' | 'filtered' | 'failed';
  model: string;
  result: string | null;
  problem: string | null;
}

export type Admission =
  /** Reserved, and to be settled. A probe tests a provider that was down. */
  | { verdict: 'admitted'; id: number; isProbe: boolean }
  | { verdict: 'known'; calls: EarlierCall[] }
  /** Providers, models, prices or budgets have changed. */
  | { verdict: 'stale' }
  | { verdict: 'stopped'; reason: string }
  /** The circuit is open. */
  | { verdict: 'down'; seconds: number; downFor: number; reason: string }
  /** A wait that the provider asked for, or that its rate limit needs. */
  | { verdict: 'throttled' | 'paced'; seconds: number }
  /** Calls in flight hold all of the provider's slots, or the rest of the budget. */
  | { verdict: 'full' }
  /** Batches that are out hold the rest of the budget. */
  | { verdict: 'promised' }
  | { verdict: 'spent'; period: BudgetPeriod };

export interface Settlement {
  id: number;
  /** `unsent` takes the reservation back. */
  outcome: CallOutcome | 'unsent';
  inputTokens?: number;
  cachedTokens?: number;
  outputTokens?: number;
  cost?: number | null;
  result?: string;
  problem?: string;
  health?: 'answered' | 'throttled' | 'down';
  waitSeconds?: number;
}

export interface Ledger {
  admit(application: Application): Promise<Admission>;
  settle(settlement: Settlement): Promise<void>;
  /** Resolves when it is worth applying again after `full`. */
  vacancy(provider: string): Promise<void>;
  /** Stops renewing reservations that a provider's batch now answers for. */
  handOver(ids: readonly number[]): void;
  close(): void;
}

interface Entry {
  application?: Application;
  settlement?: Settlement;
  admission?: Admission;
  error?: unknown;
}

/** How soon a slot that another worker freed is noticed. */
const VACANCY_POLL_MS = 100;

/** This worker's desk at the call ledger. All that is admitted and settled at about one time shares one statement. */
export function openLedger({ db, settings, log }: Runtime): Ledger {
  const providersOfOpenCalls = new Map<number, string>();
  const waiting = new Set<{ provider: string; wake(): void }>();
  const longestRest = settings.retryDelays[0] ?? 0;

  async function exchange(entries: Entry[]): Promise<void> {
    const settlements = entries.flatMap(({ settlement }) => settlement ?? []);
    const applicants = entries.filter(({ application }) => application);
    const applications = applicants.map(({ application }) => application);
    try {
      // Settlements go first, so that a freed slot is taken again in the same round trip.
      const rows = await db.$queryRaw<{ admission: Admission }[]>`
        SELECT admit_model_calls(${jsonParameter(applications)}::json, ${settings.leaseSeconds}) AS admission
        FROM settle_model_calls(${jsonParameter(settlements)}::json, ${longestRest})`;
      for (const [at, { admission }] of rows.entries()) applicants[at]!.admission = admission;
    } catch (error) {
      if (entries.length === 1) entries[0]!.error = error;
      else for (const entry of entries) await exchange([entry]);
    }
  }
  const enter = batcher<Entry>(settings.batchSize, exchange);

  async function renew(): Promise<void> {
    if (providersOfOpenCalls.size === 0) return;
    await db.$executeRaw`
      UPDATE model_calls SET expires_at = now() + make_interval(secs => ${settings.leaseSeconds})
      WHERE id IN (
        SELECT id FROM model_calls WHERE id = ANY(${[...providersOfOpenCalls.keys()]}::integer[]) AND expires_at IS NOT NULL
        FOR UPDATE SKIP LOCKED)`.catch((err: unknown) => log.warn({ err }, 'could not renew reservations'));
  }
  const heartbeat = setInterval(() => void renew(), settings.leaseSeconds * 250).unref();
  let poll: NodeJS.Timeout | undefined;

  function wakeAll(): void {
    poll = undefined;
    for (const waiter of waiting) waiter.wake();
    waiting.clear();
  }

  return {
    async admit(application) {
      const entry: Entry = { application };
      await enter(entry);
      if (!entry.admission) throw entry.error;
      if (entry.admission.verdict === 'admitted') providersOfOpenCalls.set(entry.admission.id, application.provider);
      return entry.admission;
    },

    async settle(settlement) {
      const entry: Entry = { settlement };
      const entered = enter(entry);
      const provider = providersOfOpenCalls.get(settlement.id);
      const next = [...waiting].find((waiter) => waiter.provider === provider);
      if (next && waiting.delete(next)) next.wake();
      await entered;
      providersOfOpenCalls.delete(settlement.id);
      // The reply is paid for, so its job goes on; the reservation stands in for its cost.
      if (entry.error) log.warn({ callId: settlement.id }, 'could not settle a model call');
    },

    vacancy(provider) {
      poll ??= setTimeout(wakeAll, VACANCY_POLL_MS);
      return new Promise((wake) => waiting.add({ provider, wake }));
    },

    handOver: (ids) => ids.forEach((id) => providersOfOpenCalls.delete(id)),
    close: () => clearInterval(heartbeat),
  };
}
