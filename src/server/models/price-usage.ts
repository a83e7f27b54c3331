import { unique } from '@/domain/collections';
import type { Estimate, PlannedUsage } from '@/domain/estimate';
import { type Budget, type BudgetUnit, costOf, describeAmount, howToRaise } from '@/domain/models/money';
import type { Db } from '@/server/database/client';
import type { Runtime } from '@/server/runtime';
import { budgetUse } from './budget-use';
import { DEMO_MODEL, goesByBatch, loadSetup, NO_MODEL_MESSAGE, routesOf } from './load-setup';

/** Prices planned usage with the models that would serve it, and weighs it against the project's budget. */
export async function priceUsage(
  runtime: Runtime,
  projectId: number,
  usage: readonly PlannedUsage[],
): Promise<Estimate> {
  const planned = usage.filter(({ calls }) => calls > 0);
  const total = (field: 'calls' | 'inputTokens' | 'outputTokens'): number =>
    Math.round(planned.reduce((sum, one) => sum + one[field], 0));
  const size = { calls: total('calls'), inputTokens: total('inputTokens'), outputTokens: total('outputTokens') };
  if (planned.length === 0) return { ...size, cost: 0, models: [] };

  const setup = await loadSetup(runtime, projectId);
  if (setup.usesDemoModel && !planned.some(({ model }) => model)) return { ...size, cost: 0, models: [DEMO_MODEL] };

  const use = await budgetUse(runtime.db, projectId, setup.timeZone);
  const cacheShares = await recentCacheShares(runtime.db);
  const need: Record<BudgetUnit, number> = { Dollars: 0, Tokens: 0 };
  const models: string[] = [];
  for (const { stage, language, model, inputTokens, cacheableTokens, outputTokens } of planned) {
    if (!model && setup.usesDemoModel) {
      models.push(DEMO_MODEL);
      continue;
    }
    const [route] = model ? [] : routesOf(setup, stage, language);
    const name = model ?? route?.name;
    if (!name) return { ...size, cost: null, models: [], warning: NO_MODEL_MESSAGE };
    const cachedTokens = Math.min(cacheableTokens, inputTokens * (cacheShares.get(name) ?? 0));
    const isBatched = stage === 'transcreation' && !!route && goesByBatch(setup, route);
    const tokens = { inputTokens, cachedTokens, cacheWriteTokens: 0, outputTokens };
    const cost = costOf(tokens, setup.prices.get(name), isBatched);
    if (cost === null) need.Tokens += inputTokens + outputTokens;
    else need.Dollars += cost;
    models.push(name);
  }
  const warning = shortfall(need, setup.budget, use);
  return { ...size, cost: need.Tokens > 0 ? null : need.Dollars, models: unique(models), ...(warning && { warning }) };
}

/** No saving is promised that a model has not shown. */
async function recentCacheShares(db: Db): Promise<Map<string, number>> {
  const shares = await db.$queryRaw<{ model: string; share: number }[]>`
    SELECT model, sum(cached_tokens)::float8 / greatest(sum(input_tokens), 1) AS share
    FROM (SELECT model, cached_tokens, input_tokens, outcome FROM model_calls ORDER BY id DESC LIMIT 500) recent
    WHERE outcome = 'ok' GROUP BY model`;
  return new Map(shares.map(({ model, share }) => [model, share]));
}

function shortfall(need: Record<BudgetUnit, number>, budget: Budget, use: Budget): string | undefined {
  for (const period of ['monthly', 'daily'] as const) {
    for (const unit of ['Dollars', 'Tokens'] as const) {
      const left = Math.max(0, budget[`${period}${unit}`] - use[`${period}${unit}`]);
      if (need[unit] <= left) continue;
      return `This needs about ${describeAmount(need[unit], unit)} and the ${period} budget has ${describeAmount(left, unit)} left, so some work will wait; ${howToRaise(unit)}.`;
    }
  }
  return undefined;
}
