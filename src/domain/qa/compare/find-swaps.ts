import type { Passage } from '../reading/read-document';
import { CONCEPT, type Echoes, readEchoes } from '../reading/read-echoes';
import type { Comparison } from './compare-documents';
import { showsBond } from './bond';
import { measureAnswering, strangeness } from './echoes';
import { deviation, surprise } from './length-model';

const FARTHEST = 30;
/** The log odds that a swap needs: between neighbours in a close rendering, and anywhere else. */
const NEEDED = { near: 3, far: 9 };
/** The share of concepts that a short text must keep, beyond chance, for a swap in it to mean anything. */
const LEAST_KEPT = 0.5;

/** Two blocks that each fit the other's source far better than their own. */
export function* findSwaps(comparison: Comparison): Iterable<[Passage, Passage]> {
  const { pairs, ratio, isClose, forward, backward, language, targetLanguage } = comparison;
  if (!isClose && pairs.length > 10) return;
  const body = pairs.filter(({ source, regrouped }) => source.size > 0 && !regrouped && source.shape.length > 0);
  const sidesOf = (from: number, to: number): [Echoes, Echoes] => [
    readEchoes(body[from]!.source, language),
    readEchoes(body[to]!.target, targetLanguage),
  ];
  // In a short text the swap itself may be what hides the bond.
  const isCloseOnceSwapped = (one: number, other: number): boolean => {
    const sides = body.map((_, at) => sidesOf(at, at === one ? other : at === other ? one : at));
    const { proven } = measureAnswering(sides, [language, targetLanguage]);
    return showsBond(sides, [language, targetLanguage], proven) || (body.length > 3 && proven[CONCEPT] > LEAST_KEPT);
  };
  const misfit = (from: number, to: number): number => {
    const [one, other] = sidesOf(from, to);
    const ahead = 0.4 * strangeness(one.calls, other, forward);
    // A block that answers this well needs no second look.
    if (ahead < -4) return 2 * ahead;
    return surprise(deviation(one.size, other.size, ratio)) + ahead + 0.4 * strangeness(other.calls, one, backward);
  };
  const own = body.map((_, at) => misfit(at, at));
  const swapped = new Set<number>();
  for (const [at, one] of body.entries()) {
    // Only a block that fits badly is tried far from its place.
    const reach = own[at]! > 2 ? FARTHEST : own[at]! > -3 ? 1 : 0;
    for (let next = Math.max(0, at - reach); next <= Math.min(body.length - 1, at + reach); next++) {
      const other = body[next]!;
      if (one.source.kind !== other.source.kind || swapped.has(at) || swapped.has(next) || own[next]! < -6) continue;
      const gain = own[at]! + own[next]! - misfit(at, next) - misfit(next, at);
      if (gain < (isClose && Math.abs(next - at) === 1 ? NEEDED.near : NEEDED.far)) continue;
      if (!isClose && !isCloseOnceSwapped(at, next)) continue;
      swapped.add(at).add(next);
      yield [one.target, other.target];
    }
  }
}
