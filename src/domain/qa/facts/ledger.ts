import { agree } from './agree';
import type { Pairing } from './pair-quantities';
import { isStated, type Quantity } from './quantity';
import type { Facts } from './read-facts';

/** The numbers of a block and its translation, once those that agree are paired. */
export interface Ledger extends Pairing {
  source: Facts;
  target: Facts;
  isClose: boolean;
  /** The translation's stated numbers that nothing has explained yet. */
  spare: Set<Quantity>;
}

/** A number of the source that has no partner, and what the translation shows of it. */
export interface Loss {
  lost: Quantity;
  /** The unpaired words that may stand for it. */
  hints: Quantity[];
  isSpelt: boolean;
  isHinted: boolean;
}

/** Whether the source has a spare number too, if only as a hint such as "both". "A" is no 1 per cent. */
export function isInSource(spare: Quantity, quantities: readonly Quantity[], isClose: boolean): boolean {
  return quantities.some(
    (other) =>
      agree(other, spare, isClose) && (isStated(other) || other.value !== 1 || !spare.units.includes('percent')),
  );
}

/** "1-0" is kept or lost as a whole, whatever articles stand near it. */
export function isInScore({ start, end }: Quantity, { passage: { prose } }: Facts): boolean {
  return /^\d+[-–]\d/.test(prose.slice(start, end + 2)) || /\d[-–]$/.test(prose.slice(Math.max(0, start - 2), start));
}
