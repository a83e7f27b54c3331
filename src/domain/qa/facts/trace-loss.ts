import { agree, haveOtherUnits } from './agree';
import { findSpelt } from './find-spelt';
import type { Ledger, Loss } from './ledger';
import { areEqual, isStated, type Quantity } from './quantity';
import type { Span } from './read-facts';

/** Where the translation spells a number in words that stand for no other number, nor name another unit. */
function findSpelling(lost: Quantity, { target, free }: Ledger): Span | undefined {
  // A word that was read has had its turn, and may stand for another number.
  if (/^10+$/.test(String(lost.value))) return undefined;
  return [...findSpelt(lost.value, target)].find(({ start, end }) =>
    target.quantities.every(
      (other) =>
        other.end <= start ||
        end <= other.start ||
        !isStated(other) ||
        (free.has(other) && other.value <= lost.value && !haveOtherUnits(lost, other)),
    ),
  );
}

/** The numbers that may be said in place of one: 0.8 is "eight tenths", and 1:07 "a minute and seven". */
function piecesOf({ value, clock, parts = [] }: Quantity): number[] {
  if (value < 1) return [10 * value, 100 * value];
  return clock && value < 2 ? parts.slice(1) : [];
}

function findHints(lost: Quantity, { free, isClose }: Ledger): Quantity[] {
  const pieces = piecesOf(lost);
  const isPiece = ({ digits, value, units }: Quantity): boolean =>
    !digits &&
    value > 1 &&
    pieces.some((piece) => areEqual(piece, value)) &&
    units.every((unit) => unit === 'second' || !lost.units.includes(unit));
  return [...free].filter((other) => agree(lost, other, isClose) || isPiece(other));
}

/** Looks for what may be a lost number after all: its spelling, its twin, or a word that only may count. */
export function traceLoss(lost: Quantity, ledger: Ledger): Loss {
  const { free, spare } = ledger;
  const spelling = findSpelling(lost, ledger);
  if (spelling) {
    // The "twenty" of a "twenty-six" that was not read whole is no number of its own.
    const parts = [...free].filter(({ start }) => spelling.start <= start && start < spelling.end);
    for (const part of parts) for (const numbers of [free, spare]) numbers.delete(part);
  }
  const hints = findHints(lost, ledger);
  const isTwinKept = lost.twin !== undefined && !ledger.lost.includes(lost.twin);
  const isRelabelled = [...spare].some((other) => other.value === lost.value && haveOtherUnits(lost, other));
  const isSpelt = spelling !== undefined;
  return { lost, hints, isSpelt, isHinted: isSpelt || isTwinKept || (hints.length > 0 && !isRelabelled) };
}
