import { UserError } from '@/domain/errors';

const UNKNOWN = /^(?:[-–—]*|#?n\/?a|null|none|nan|unknown)$/i;
const RANGE = /^(.+?) ?(?:[-–—]|to) ?(\d.*)$/;
const GROUPED = /^([1-9]\d{0,2}([.,' ’])(?:\d{2,3}\2)*\d{3})(?:(?!\2)[.,]0+)?$/;
const THREE_ZEROS = /^[1-9]\d{0,2}[.,]000$/;
const SCALES: Record<string, number> = { k: 1e3, m: 1e6 };
const MOST_SEARCHES = 2_000_000_000;

/** Searches are counted whole, so the mark in 1.200 or 1,200 can only group thousands. */
function wholeNumber(text: string, hasThreeDecimals: boolean): number {
  const grouped = hasThreeDecimals ? undefined : GROUPED.exec(text)?.[1];
  if (grouped) return Number(grouped.replace(/\D/g, ''));
  const scaled = /^(\d+(?:[.,]\d{1,2})?) ?([km])$/i.exec(text);
  if (scaled) return Math.round(Number(scaled[1]!.replace(',', '.')) * SCALES[scaled[2]!.toLowerCase()]!);
  const isPlain = /^\d+(?:[.,]0+)?$|^\d(?:[.,]\d+)?e\+?\d+$/i.test(text);
  return isPlain ? Number(text.replace(',', '.')) : Number.NaN;
}

/** Reads the counts of one column, since 500.000 depends on how the others are written. A range gives its lower end. */
export function countReader(column: readonly string[]): (cell: string, place: string) => number | null {
  const hasThreeDecimals = column.some((cell) => /^(?:0|\d{4,})[.,]000$/.test(cell));
  const isInDoubt = !hasThreeDecimals && column.every((cell) => THREE_ZEROS.test(cell) || UNKNOWN.test(cell));
  return (cell, place) => {
    if (UNKNOWN.test(cell)) return null;
    if (isInDoubt) {
      const whole = cell.slice(0, -4);
      throw new UserError(`${place} has “${cell}”, which may be ${whole} or ${whole}000; write it with digits only.`);
    }
    const ends = cell.length > 40 ? [''] : (RANGE.exec(cell)?.slice(1) ?? [cell.replace(/^[<>+] ?|\+$/g, '')]);
    const [low = 0, high = low] = ends.map((end) => wholeNumber(end, hasThreeDecimals));
    if (!Number.isInteger(low) || !(low <= high) || low > MOST_SEARCHES) {
      throw new UserError(`${place} has “${cell.slice(0, 40)}” as a count; write a whole number such as 1200.`);
    }
    return cell.startsWith('<') ? 0 : low;
  };
}

/** A difficulty stops at 100, so its mark can only be a decimal one. */
export function readDifficulty(cell: string, place: string): number | null {
  if (UNKNOWN.test(cell)) return null;
  const value = Number(/^\+?(\d+(?:[.,]\d+)?(?:e[+-]?\d+)?) ?%?$/i.exec(cell)?.[1]?.replace(',', '.'));
  if (value <= 100) return value;
  throw new UserError(`${place} has “${cell.slice(0, 40)}” as a difficulty; write a number from 0 to 100.`);
}
