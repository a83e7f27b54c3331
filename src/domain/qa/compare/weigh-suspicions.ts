import type { Comparison, Pair } from './compare-documents';
import { type Signs, type Suspicion, suspicionsOf } from './suspicions';

/** Fitted by logistic regression to sound and spoilt translations; docs/quality.md gives the method. */
const WEIGHTS: Record<Suspicion['kind'], Partial<Signs> & { base: number }> = {
  missing: {
    base: -10.6,
    length: 0.48,
    blockLength: -0.04,
    silence: 0.8,
    thinness: -0.29,
    otherSilence: -0.17,
    extent: 0.59,
    otherExtent: 0.43,
    marks: 0.77,
    closeness: 5.21,
  },
  cut: {
    base: -8.7,
    length: 0.8,
    blockLength: 0.17,
    silence: 0.55,
    thinness: 0.69,
    otherSilence: -0.41,
    extent: 0.63,
    otherExtent: -0.25,
    marks: 1.14,
    closeness: 0.14,
    dangles: 3.81,
  },
  added: {
    base: 1.9,
    length: 0.48,
    blockLength: 0.16,
    silence: 1.52,
    thinness: -0.07,
    otherSilence: -0.23,
    extent: -0.35,
    otherExtent: -1.19,
    marks: 1.41,
    closeness: 0.37,
  },
  padded: {
    base: -20.0,
    length: 0.84,
    blockLength: 0.13,
    silence: 0.93,
    thinness: -0.14,
    otherSilence: -0.12,
    extent: 2.57,
    otherExtent: 0.49,
    marks: 1.19,
    closeness: -0.38,
  },
  unfinished: { base: 0.4, length: 1.08, silence: 0.49, dangles: 3.99 },
  unrelated: {
    base: -11.1,
    length: 0.5,
    silence: 1.38,
    otherSilence: 0.74,
    extent: 0.15,
    marks: 2.47,
    closeness: 1.91,
  },
};

function weigh({ kind, signs }: Suspicion): number {
  const weights = WEIGHTS[kind];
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
