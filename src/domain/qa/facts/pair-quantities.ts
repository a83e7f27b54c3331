import { groupBy } from '@/domain/collections';
import { agree } from './agree';
import { isStated, type Quantity } from './quantity';
import type { Facts } from './read-facts';

/** A block with more differences than this is held whatever the others are. */
export const MOST_DIFFERENCES = 30;

/** Gives each number of the source one of the translation. Those written alike go first, which keeps a long table quick. */
export function pairQuantities(
  source: Facts,
  target: Facts,
  isClose: boolean,
): { pairs: [Quantity, Quantity][]; lost: Quantity[]; free: Set<Quantity> } {
  const free = new Set(target.quantities);
  const byValue = groupBy(target.quantities.filter(isStated).reverse(), ({ value, digits }) =>
    Number.isNaN(value) ? digits : value,
  );
  const pairs: [Quantity, Quantity][] = [];
  const take = (quantity: Quantity, match: Quantity | undefined): boolean => {
    if (!match || !free.delete(match)) return false;
    pairs.push([quantity, match]);
    return true;
  };
  const unlike = source.quantities.filter(isStated).filter((quantity) => {
    const alike = byValue.get(Number.isNaN(quantity.value) ? quantity.digits : quantity.value) ?? [];
    const at = alike.findLastIndex(
      (other, place) => place < alike.length - MOST_DIFFERENCES || agree(quantity, other, isClose),
    );
    return at < Math.max(0, alike.length - MOST_DIFFERENCES) || !take(quantity, alike.splice(at, 1)[0]);
  });
  const lost: Quantity[] = [];
  const firstAgreeing = (quantity: Quantity): Quantity | undefined => {
    for (const other of free) if (isStated(other) && agree(quantity, other, isClose)) return other;
    return undefined;
  };

  for (const quantity of unlike) {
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
  return { pairs, lost, free };
}
