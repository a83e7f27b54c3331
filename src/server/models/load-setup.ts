import { unique } from '@/domain/collections';
import type { ModelStage } from '@/domain/estimate';
import { chosenModel, type ModelChoices, NO_CHOICES } from '@/domain/models/choices';
import { type Budget, DEFAULT_BUDGET, type Price } from '@/domain/models/money';
import { DEMO_PROVIDER, hasBatchApi, splitModelName } from '@/domain/models/providers';
import type { Runtime } from '@/server/runtime';
import { loadProviders, type Provider } from './load-providers';

/** All that decides which model answers a project's request, and at what price. */
export interface Setup {
  version: number;
  usesDemoModel: boolean;
  timeZone: string;
  choices: ModelChoices;
  economy: boolean;
  budget: Budget;
  providers: Provider[];
  prices: Map<string, Price>;
}

export interface Route {
  /** As `provider:model`. */
  name: string;
  provider: Provider;
  model: string;
  price?: Price;
}

export const DEMO_MODEL = `${DEMO_PROVIDER}:demo`;

export const NO_MODEL_MESSAGE =
  'No language model is connected; add a provider on the Providers screen, or set FORGE_MODEL and FORGE_MODEL_KEY.';

export async function loadSetup(runtime: Runtime, projectId: number): Promise<Setup> {
  const { db } = runtime;
  // Read first, so that a change made during the other reads leaves this set-up stale.
  const { version } = await db.modelSetup.findFirstOrThrow();
  // One by one, since an estimate reads them inside its transaction.
  const settings = await db.projectSettings.findUnique({ where: { projectId } });
  const own = await db.projectModels.findUnique({ where: { projectId } });
  const providers = await loadProviders(runtime);
  const prices = await db.modelPrice.findMany();
  return {
    version,
    usesDemoModel: settings?.usesDemoModel ?? false,
    timeZone: settings?.timeZone ?? 'UTC',
    choices: (own?.choices as ModelChoices | null | undefined) ?? NO_CHOICES,
    economy: own?.economy ?? false,
    budget: {
      dailyDollars: own?.dailyDollars ?? DEFAULT_BUDGET.dailyDollars,
      monthlyDollars: own?.monthlyDollars ?? DEFAULT_BUDGET.monthlyDollars,
      dailyTokens: own?.dailyTokens ?? DEFAULT_BUDGET.dailyTokens,
      monthlyTokens: own?.monthlyTokens ?? DEFAULT_BUDGET.monthlyTokens,
    },
    providers,
    prices: new Map(prices.map((price) => [price.model, price])),
  };
}

export function defaultModelOf([first]: readonly Provider[]): string | undefined {
  return first && `${first.name}:${first.model}`;
}

/** The real models to try for a request, in order. */
export function routesOf(setup: Setup, stage: ModelStage, language: string | null): Route[] {
  const first = chosenModel(setup.choices, stage, language) ?? defaultModelOf(setup.providers);
  return unique([...(first ? [first] : []), ...setup.choices.fallbacks]).flatMap((name) => {
    const { provider: providerName, model } = splitModelName(name);
    const provider = setup.providers.find((one) => one.name === providerName);
    return provider ? [{ name, provider, model, price: setup.prices.get(name) }] : [];
  });
}

export function goesByBatch(setup: Setup, route: Route): boolean {
  return setup.economy && hasBatchApi(route.provider.kind);
}
