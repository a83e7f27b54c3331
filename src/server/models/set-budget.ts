import { z } from 'zod';
import { type Actor, POLICY } from '@/domain/actor';
import { UserError } from '@/domain/errors';
import { MODEL_STAGES } from '@/domain/models/choices';
import type { Budget } from '@/domain/models/money';
import type { Db } from '@/server/database/client';
import { transact } from '@/server/database/unit-of-work';
import { wakeJobs } from '@/server/queue/wake-jobs';
import type { Runtime } from '@/server/runtime';
import { loadSetup, routesOf } from './load-setup';

const DOLLARS = 'Give a budget in dollars as a number from 0 to 10,000,000.';
const TOKENS = 'Give a budget in tokens as a whole number from 0 to 1,000,000,000,000.';
const dollarsSchema = z.number(DOLLARS).min(0, DOLLARS).max(1e7, DOLLARS).optional();
const tokensSchema = z.int(TOKENS).min(0, TOKENS).max(1e12, TOKENS).optional();

export const budgetSchema = z.object({
  dailyDollars: dollarsSchema,
  monthlyDollars: dollarsSchema,
  dailyTokens: tokensSchema,
  monthlyTokens: tokensSchema,
});

/** Changes the limits that are given, and sets going the work that waited for them. */
export async function saveBudget(db: Db, actor: Actor, projectId: number, limits: Partial<Budget>): Promise<void> {
  const { data, error } = budgetSchema.safeParse(limits);
  if (error) throw new UserError(error.issues[0]!.message);
  await transact(db, actor, async (unit) => {
    await unit.tx.projectModels.upsert({ where: { projectId }, create: { projectId, ...data }, update: data });
    await wakeJobs(unit.tx, { projectId, codes: ['BUDGET_SPENT', 'BUDGET_RESERVED'] });
    unit.record({ type: 'budget.changed', projectId, data });
  });
}

/** The command line's budget: one amount that limits both the day and the month. */
export async function setBudget(
  runtime: Runtime,
  { projectId, dollars, tokens }: { projectId: number; dollars?: number; tokens?: number },
): Promise<void> {
  if (dollars === undefined && tokens === undefined) return;
  const setup = await loadSetup(runtime, projectId);
  const routes = MODEL_STAGES.flatMap((stage) => routesOf(setup, stage, null));
  const unpriced = routes.find(({ price }) => !price);
  if (unpriced && tokens === undefined) {
    throw new UserError(
      `Forge does not know the price of ${unpriced.name}, so dollars cannot limit it; give --budget-tokens, or enter its price on the Providers screen.`,
    );
  }
  if (routes.length > 0 && !unpriced && dollars === undefined) {
    throw new UserError('This project’s models have prices, so its budget is counted in dollars; give --budget.');
  }
  const limits = { dailyDollars: dollars, monthlyDollars: dollars, dailyTokens: tokens, monthlyTokens: tokens };
  await saveBudget(runtime.db, POLICY, projectId, limits);
}
