import { groupBy } from '@/domain/collections';
import { agree, haveOtherUnits } from './agree';
import { isStated, type Quantity } from './quantity';
import type { Facts } from './read-facts';

/** A block with more differences than this is held whatever the others are. */
export const MOST_DIFFERENCES = 30;

export interface Pairing {
  pairs: [source: Quantity, target: Quantity][];
  /** The source's numbers, and the translation's, that have no partner. */
  lost: Quantity[];
  free: Set<Quantity>;
}

const inOrder = (one: Quantity, other: Quantity): number => one.start - other.start;

/** The 2 of "2 to 3 inches" is not that of "2 to 10 cm". */
export function openOtherRanges({ rangeUnits: own }: Quantity, { rangeUnits: other }: Quantity): boolean {
  return Boolean(own?.length && other?.length && !own.some((unit) => other.includes(unit)));
}

/** Gives each number of the source one of the translation. Those written alike go first, which keeps a long table quick. */
export function pairQuantities(source: Facts, target: Facts, isClose: boolean): Pairing {
  // In many languages Thursday is "the fourth".
  const days = target.calendar.filter(({ value }) => source.calendar.some((word) => word.value === value));
  const free = new Set(
    target.quantities.filter((one) => isStated(one) || !days.some(({ start }) => start === one.start)),
  );
  const byValue = groupBy(target.quantities.filter(isStated).reverse(), ({ value, digits }) =>
    Number.isNaN(value) ? digits : value,
  );
  const pairs: [Quantity, Quantity][] = [];
  const take = (quantity: Quantity, match: Quantity | undefined): boolean => {
    if (!match || !free.delete(match)) return false;
    pairs.push([quantity, match]);
    return true;
  };
  const lost: Quantity[] = [];
  const fits = (quantity: Quantity, other: Quantity): boolean =>
    agree(quantity, other, isClose) && !(quantity.value === other.value && openOtherRanges(quantity, other));
  // In "both chains, two months ago", the "two" of "two chains" does not excuse "two years".
  const isRelabelling = (quantity: Quantity, other: Quantity): boolean =>
    isClose &&
    haveOtherUnits(quantity, other) &&
    !source.quantities.slice(0, 100).some((one) => one.units.length > 0 && agree(one, other, isClose));
  // A number with a unit picks first, lest it take the bare number that belongs to another.
  const wanted = source.quantities
    .filter(isStated)
    .toSorted((a, b) => Math.sign(b.units.length) - Math.sign(a.units.length));
  const unlike = wanted.filter((quantity) => {
    const alike = byValue.get(Number.isNaN(quantity.value) ? quantity.digits : quantity.value) ?? [];
    const agreeing = alike.slice(-MOST_DIFFERENCES).filter((other) => fits(quantity, other));
    const match = agreeing.findLast(({ units }) => units.length > 0 === quantity.units.length > 0) ?? agreeing.at(-1);
    if (match?.units.length === 0 && alike.slice(-MOST_DIFFERENCES).some((other) => isRelabelling(quantity, other))) {
      lost.push(quantity);
      return false;
    }
    if (match) alike.splice(alike.lastIndexOf(match), 1);
    return !take(quantity, match);
  });
  const firstAgreeing = (quantity: Quantity): Quantity | undefined => {
    for (const other of free) if (isStated(other) && fits(quantity, other)) return other;
    return undefined;
  };

  for (const quantity of unlike.toSorted(inOrder)) {
    if (lost.length >= MOST_DIFFERENCES) break;
    if (take(quantity, firstAgreeing(quantity))) continue;
    lost.push(quantity);
  }
  // The "thousands" of the source account for one "thousands" of the translation.
  for (const vague of source.quantities
    .filter(({ form, value }) => form === 'hint' && value >= 100)
    .slice(0, MOST_DIFFERENCES)) {
    const hints = [...free].filter(({ form }) => form === 'hint');
    const match =
      hints.find(({ value }) => value === vague.value) ?? hints.find(({ also }) => also.includes(vague.value));
    free.delete(match!);
  }
  return { pairs, lost: lost.toSorted(inOrder).slice(0, MOST_DIFFERENCES), free };
}
