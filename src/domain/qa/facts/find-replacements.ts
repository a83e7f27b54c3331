import { agree, haveOtherUnits } from './agree';
import { isConversion } from './convert';
import { isInScore, isInSource, type Ledger, type Loss } from './ledger';
import { isMeasuredAlike } from './contradicts';
import { leewayOf } from './leeway';
import { MOST_DIFFERENCES } from './pair-quantities';
import { isStated, kindOf, type Quantity } from './quantity';
import { charactersApart } from './read-facts';

/** So many of a block's numbers are tried as the origin of a spare one. */
const MOST_ORIGINS = 100;
/** Numbers up to this one are common in idioms and inside words. */
const SMALL = 12;

/** Whether the translation has a number more often than the source: "second" may account for one "two", but not for two. */
function isOver(other: Quantity, { source, pairs, free, isClose }: Ledger): boolean {
  const own = source.quantities.filter((one) => agree(one, other, isClose)).length;
  if (!isStated(other)) return own === 0;
  const kept = pairs.filter(([one]) => agree(one, other, isClose)).length;
  return own - kept < [...free].filter(({ value }) => value === other.value).length;
}

/** How far apart two numbers stand, as a share of their blocks. Within a short one, word order may move them anywhere. */
function distance(lost: Quantity, other: Quantity, { source, target }: Ledger): number {
  return charactersApart(lost, source, other, target) / Math.max(source.passage.prose.length, 200);
}

/** A number word gives way to another count, and hardly to a nought, an article or a far larger amount. */
function isUnlikeWord(lost: Quantity, other: Quantity): boolean {
  if (lost.form === 'figure' || kindOf(lost)) return false;
  const isFarLarger = other.value > 20 * lost.value + 20 && (!other.digits || other.units.length > 0);
  return lost.value === 0 || other.value === 0 || other.value === 1 || isFarLarger;
}

/** The spare numbers that may stand in a lost one's place, likeliest first. */
export function replacementsOf(
  { lost, hints, isHinted, isSpelt }: Loss,
  isRepeat: boolean,
  ledger: Ledger,
): Quantity[] {
  const { source, isClose, spare } = ledger;
  const nearestHint = hints.reduce((least, hint) => Math.min(least, distance(lost, hint, ledger)), Infinity);
  const mayBeFigure = (other: Quantity, apart: number): boolean => {
    if (apart > nearestHint && (lost.form !== 'figure' || lost.value < 1)) return false;
    if (isInScore(lost, source) || (!isHinted && lost.form === 'figure')) return true;
    if (other.value === 1) return apart < 0.15;
    return apart < (isHinted ? 0.4 : 0.5) && !isInSource(other, source.quantities, isClose);
  };
  // A number word may be another word too, so it must stand about where the lost number did.
  const mayBeWord = (other: Quantity, apart: number): boolean =>
    (isClose || other.units.some((unit) => lost.units.includes(unit))) &&
    lost.value >= 1 &&
    apart < Math.min(lost.form === 'word' ? 1 : 0.25, nearestHint) &&
    (other.form === 'word' || !(isHinted || isRepeat)) &&
    isOver(other, ledger);
  const mayReplace = (other: Quantity): boolean => {
    if (isSpelt && !other.digits) return false;
    if (lost.era === 'decade') return other.form === 'figure' && !other.unscaled;
    if (other.value === lost.value && haveOtherUnits(lost, other)) return true;
    // Two ranges of one block may have been paired crosswise.
    if (isRepeat && source.quantities.slice(0, MOST_ORIGINS).some((one) => isConversion(one, other, true)))
      return false;
    const mayBe = other.form === 'figure' ? mayBeFigure : mayBeWord;
    return !isUnlikeWord(lost, other) && mayBe(other, distance(lost, other, ledger));
  };
  const rank = (other: Quantity): number => distance(lost, other, ledger) - Number(other.form === 'figure');
  return [...spare].filter(mayReplace).toSorted((a, b) => rank(a) - rank(b));
}

/** Idioms are full of small numbers, so a lost one needs another in its place, if only inside a word such as "Sechsteiler". */
export function findRival(lost: Quantity, ledger: Ledger): Quantity | undefined {
  const { source, target, free, spare } = ledger;
  const isSmall = ({ value }: Quantity): boolean => Number.isInteger(value) && value > 1 && value <= SMALL;
  if (lost.form !== 'word' || lost.isWorkedOut || !isSmall(lost)) return undefined;
  // "One in five" may have been worked out, and "six months" may be a half-year.
  const leeway = leewayOf(lost, source, target);
  if (leeway && (leeway !== 'part' || [...spare].some(({ digits }) => digits))) return undefined;
  const mayCount = (other: Quantity): boolean =>
    isStated(other) || (lost.value > 2 && distance(lost, other, ledger) < 0.3);
  const rivals = [...free].filter((other) => isSmall(other) && mayCount(other)).slice(0, MOST_DIFFERENCES);
  return rivals.find((other) => isOver(other, ledger) && !isMeasuredAlike(lost, other, source));
}
