import { z } from 'zod';
import type { Actor } from '@/domain/actor';
import { unique } from '@/domain/collections';
import { DEEPL_MODEL } from '@/domain/context/deepl';
import { type ModelChoices, modelNameSchema, modelsNamedIn } from '@/domain/models/choices';
import type { Price } from '@/domain/models/money';
import type { Db } from '@/server/database/client';
import { transact } from '@/server/database/unit-of-work';
import { wakeJobs } from '@/server/queue/wake-jobs';
import type { Runtime } from '@/server/runtime';
import { loadProviders } from './load-providers';

const PRICE = 'Give a price in US dollars per million tokens, from 0 to 10,000.';
const perMillion = z.number(PRICE).min(0, PRICE).max(10_000, PRICE);

export const priceSchema = z.object({
  model: modelNameSchema,
  /** Null makes the price unknown again. */
  price: z.object({ input: perMillion, cachedInput: perMillion.nullable(), output: perMillion }).nullable(),
});

/** Every model that is priced or in use. */
export async function listPrices(runtime: Runtime): Promise<{ model: string; price: Price | null }[]> {
  const [prices, providers, projects, deeplAccounts] = await Promise.all([
    runtime.db.modelPrice.findMany(),
    loadProviders(runtime),
    runtime.db.projectModels.findMany({ select: { choices: true } }),
    runtime.db.deeplAccount.count(),
  ]);
  const models = unique([
    ...prices.map(({ model }) => model),
    ...providers.map(({ name, model }) => `${name}:${model}`),
    ...(deeplAccounts > 0 ? [DEEPL_MODEL] : []),
    ...projects.flatMap(({ choices }) => (choices ? modelsNamedIn(choices as ModelChoices) : [])),
  ]);
  return models.toSorted().map((model) => ({ model, price: prices.find((one) => one.model === model) ?? null }));
}

/** Prices calls from now on; those already made keep their cost. */
export async function savePrice(db: Db, actor: Actor, { model, price }: z.infer<typeof priceSchema>): Promise<void> {
  await transact(db, actor, async (unit) => {
    if (price) await unit.tx.modelPrice.upsert({ where: { model }, create: { model, ...price }, update: price });
    else await unit.tx.modelPrice.deleteMany({ where: { model } });
    // The price decides which limit a call counts against.
    await wakeJobs(unit.tx, { codes: ['BUDGET_SPENT'] });
    unit.record({ type: price ? 'price.saved' : 'price.removed', projectId: null, data: { model } });
  });
}
