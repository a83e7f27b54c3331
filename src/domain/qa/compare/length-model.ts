import { USUAL_LENGTHS } from '../lexicon/language-profiles';

/** A translation's usual length as a multiple of its source's. Undefined unless both languages have been measured. */
export function usualRatio(from: string, to: string): number | undefined {
  return from in USUAL_LENGTHS && to in USUAL_LENGTHS ? USUAL_LENGTHS[to]! / USUAL_LENGTHS[from]! : undefined;
}

/** How far a length is from what its source's leads one to expect, in standard deviations. Short texts vary more. */
export function deviation(sourceSize: number, size: number, ratio: number): number {
  return Math.log((size / ratio + 8) / (sourceSize + 8)) / Math.sqrt(0.0064 + 1 / (sourceSize + 8));
}

/** How unlikely a deviation is. Translators stray further than a normal distribution allows, so the tails are long. */
export function surprise(deviations: number): number {
  return 5 * Math.log1p((deviations * deviations) / 9);
}
