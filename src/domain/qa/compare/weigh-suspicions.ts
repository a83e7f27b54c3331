import type { Comparison, Pair } from './compare-documents';
import type { Signs } from './signs';
import { type Suspicion, suspicionsOf } from './suspicions';
import FITTED from './weights.json';

/** What each sign counts for, by kind of suspicion. bench/qa-weights.ts fits them; docs/quality.md gives the method. */
export type Weights = Record<Suspicion['kind'], Partial<Signs> & { base: number }>;

/** Above 0 where the signs together are enough to hold a text. */
export function weigh({ kind, signs }: Suspicion, all: Weights = FITTED): number {
  const weights = all[kind];
  let sum = weights.base;
  for (const sign in signs) sum += (weights[sign as keyof Signs] ?? 0) * signs[sign as keyof Signs]!;
  return sum;
}

/** The likeliest way in which a block fails to render its source, if the signs together are enough to hold it. */
export function findLikeliestFault(pair: Pair, comparison: Comparison): Suspicion | undefined {
  let [likeliest, most]: [Suspicion | undefined, number] = [undefined, 0];
  for (const suspicion of suspicionsOf(pair, comparison)) {
    const weight = weigh(suspicion);
    if (weight > most) [likeliest, most] = [suspicion, weight];
  }
  return likeliest;
}
