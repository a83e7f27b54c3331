import { counted, dollars } from '@/domain/format';

/** US dollars per million tokens. Without a price of its own, cached input costs as much as any other. */
export interface Price {
  input: number;
  cachedInput: number | null;
  output: number;
}

/** `inputTokens` includes those read from and written to a provider's cache. */
export interface Usage {
  inputTokens: number;
  cachedTokens: number;
  cacheWriteTokens: number;
  outputTokens: number;
}

export const NO_USAGE: Usage = { inputTokens: 0, cachedTokens: 0, cacheWriteTokens: 0, outputTokens: 0 };

const CACHE_WRITE_SURCHARGE = 0.25;
const BATCH_SHARE = 0.5;

export function costOf(usage: Usage, price: Price | undefined, isBatched = false): number | null {
  if (!price) return null;
  const fullPriced = usage.inputTokens - usage.cachedTokens + usage.cacheWriteTokens * CACHE_WRITE_SURCHARGE;
  const cached = usage.cachedTokens * (price.cachedInput ?? price.input);
  const cost = (fullPriced * price.input + cached + usage.outputTokens * price.output) / 1e6;
  return isBatched ? cost * BATCH_SHARE : cost;
}

/** Dollars limit the calls whose price is known, and tokens limit the others. */
export interface Budget {
  dailyDollars: number;
  monthlyDollars: number;
  dailyTokens: number;
  monthlyTokens: number;
}

/** A day's worth is about a hundred articles in 24 languages. */
export const DEFAULT_BUDGET: Budget = {
  dailyDollars: 150,
  monthlyDollars: 600,
  dailyTokens: 25_000_000,
  monthlyTokens: 100_000_000,
};

export type BudgetUnit = 'Dollars' | 'Tokens';
export type BudgetPeriod = 'daily' | 'monthly';

export function describeAmount(amount: number, unit: BudgetUnit): string {
  return unit === 'Dollars' ? dollars(amount) : counted(Math.round(amount), 'token');
}

export function howToRaise(unit: BudgetUnit): string {
  return `raise it on the Spending screen or with \`forge run ${unit === 'Dollars' ? '--budget' : '--budget-tokens'}\``;
}

export function describeSpentBudget(budget: Budget, period: BudgetPeriod, unit: BudgetUnit): string {
  const limit = describeAmount(budget[`${period}${unit}`], unit);
  const reset = period === 'daily' ? 'tomorrow' : 'next month';
  return `The project’s ${period} budget of ${limit} has too little left for another call; ${howToRaise(unit)}, or wait until ${reset}.`;
}

/** What calls have used. `cost` covers the calls whose price was known, and `unpricedTokens` the others. */
export interface Spend {
  calls: number;
  inputTokens: number;
  cachedTokens: number;
  outputTokens: number;
  cost: number;
  unpricedTokens: number;
}

/** "$1.20", "4,000 tokens unpriced", or both. */
export function describeCost({ cost, unpricedTokens }: Pick<Spend, 'cost' | 'unpricedTokens'>): string {
  if (unpricedTokens === 0) return dollars(cost);
  const unpriced = `${counted(unpricedTokens, 'token')} unpriced`;
  return cost > 0 ? `${dollars(cost)} and ${unpriced}` : unpriced;
}
