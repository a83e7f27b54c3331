import { NUMBER_WORDS } from '../lexicon/number-words';
import { UNIT_WORDS, UNITS } from '../lexicon/unit-words';
import type { Severity } from '../report';
import { agree, haveOtherUnits } from './agree';
import { isConversion } from './convert';
import { findSpelt } from './find-spelt';
import { contradicts, leewayOf } from './leeway';
import { MOST_DIFFERENCES, pairQuantities } from './pair-quantities';
import { isStated, type Quantity } from './quantity';
import { type Discrepancy, type Facts, textOf } from './read-facts';
import { namesUnit } from './read-units';
import { weighAddition } from './weigh-addition';

const BELOW_ZERO =
  /[-−–]\s?\d|m[ieí]+nus|moins|meno|минус|μείον|unter null|sous zéro|bajo cero|sotto zero|onder nul|pakka|mr[aá]z|零下|マイナス/i;

function before({ passage }: Facts, { start }: Quantity, length: number): string {
  return passage.prose.slice(Math.max(0, start - length), start);
}

/** "1-0" is kept or lost as a whole, whatever articles stand near it. */
function isInScore(facts: Facts, quantity: Quantity): boolean {
  return (
    /^\d+[-–]\d/.test(facts.passage.prose.slice(quantity.start, quantity.end + 2)) ||
    /\d[-–]$/.test(before(facts, quantity, 2))
  );
}

/** A date in digits agrees with one whose numbers and month are written apart. */
function isPartOfDate(quantity: Quantity, other: Facts): boolean {
  const isMonth = (value: number): boolean => value <= 12 && other.calendar.some((word) => word.value === value);
  const isPart = (value: number): boolean => other.quantities.some(({ parts }) => parts?.includes(value));
  const isWhole = (value: number): boolean =>
    other.quantities.some((one) => isStated(one) && [value, value + 2000, value - 2000].includes(one.value));
  if (quantity.parts) return quantity.parts.every((part) => isMonth(part) || isPart(part) || isWhole(part));
  const isBare = quantity.units.length === 0 || quantity.value >= 1900;
  return quantity.form === 'figure' && isBare && (isMonth(quantity.value) || isPart(quantity.value));
}

/** The same number may still have lost its sign, its currency or its per cent. */
function hasLostMark(quantity: Quantity, source: Facts, match: Quantity, target: Facts, isClose: boolean): boolean {
  const { prose } = target.passage;
  if (!isClose) return false;
  if (/(?:^|[\s(])[-−]$/.test(before(source, quantity, 2)) && !BELOW_ZERO.test(prose)) return true;
  const isMarked = quantity.units.some((unit) => UNITS[unit][0] === 'money' || unit === 'percent');
  const isBare = match.units.length === 0 && !match.rangeUnits && target.language in UNIT_WORDS;
  return isMarked && isBare && !namesUnit(prose, quantity.units, target.language);
}

function severityOfLoss(
  lost: Quantity,
  source: Facts,
  target: Facts,
  free: Set<Quantity>,
  isClose: boolean,
): Severity | undefined {
  const knowsWords = target.language in NUMBER_WORDS;
  if (lost.era === 'decade')
    return lost.value % 100 === 0 || /\d|\b[IVX]{2,}/.test(target.passage.prose) ? undefined : 'warning';
  // "1" becomes "a" or "each", and "0" becomes "no".
  if (lost.value === 0 || lost.value === 1)
    return lost.form === 'figure' && target.passage.kind === 'table' ? 'doubt' : undefined;
  // A per cent sign that is left without a number shows that nothing was reworded.
  const isShare = ({ units }: Quantity): boolean => units.includes('percent');
  if (lost.digits && isShare(lost) && !target.quantities.some(isShare) && /[%％]/.test(target.passage.prose))
    return 'doubt';
  if (leewayOf(lost, source, target)) return 'warning';
  if (lost.form === 'figure') return knowsWords || !/^\d0*$|^1\d$/.test(String(lost.value)) ? 'doubt' : 'warning';
  if (lost.form !== 'word' || !knowsWords || !isClose) return undefined;
  // Two is often a dual or a plural.
  if (lost.value === 2) return 'warning';
  // Idioms are full of small numbers that measure nothing, so there must be another small number to contradict one.
  const isRival = (other: Quantity): boolean => isStated(other) && other.value > 1 && other.value <= 12;
  return lost.value > 10 || lost.units.length > 0 || [...free].some(isRival) ? 'doubt' : 'warning';
}

/** Whether the translation spells a number in words that stand for no other number, nor name another unit. */
function isSpelt(lost: Quantity, target: Facts, free: ReadonlySet<Quantity>): boolean {
  // A word that was read has had its turn, and may stand for another number.
  if (/^10+$/.test(String(lost.value))) return false;
  return [...findSpelt(lost.value, target)].some(({ start, end }) =>
    target.quantities.every(
      (other) =>
        other.end <= start ||
        end <= other.start ||
        !isStated(other) ||
        (free.has(other) && other.value <= lost.value && !haveOtherUnits(lost, other)),
    ),
  );
}

/** `isClose` says whether the translation may be expected to keep what its source says in words. */
export function* compareQuantities(source: Facts, target: Facts, isClose: boolean): Iterable<Discrepancy> {
  const { pairs, lost: unmatched, free } = pairQuantities(source, target, isClose);
  const unmarked = pairs
    .filter(
      ([quantity, match]) => quantity.units.length > match.units.length || /[-−]/.test(before(source, quantity, 1)),
    )
    .slice(0, MOST_DIFFERENCES)
    .find(([quantity, match]) => hasLostMark(quantity, source, match, target, isClose));
  if (unmarked) {
    const [lost, instead] = unmarked;
    yield {
      severity: 'doubt',
      lost: { ...lost, start: lost.start - Number(/[-−]/.test(before(source, lost, 1))) },
      instead,
    };
  }

  const spare = new Set(
    [...free]
      .filter(isStated)
      .slice(0, MOST_DIFFERENCES)
      .filter((quantity) => !isPartOfDate(quantity, source)),
  );
  // "The 1980s" may become "the 9th decade of the 20th century".
  const hasDecade = source.quantities.some(({ era }) => era === 'decade');
  const lacksFigure = unmatched.some((one) => !one.era && one.form === 'figure' && !leewayOf(one, source, target));
  for (const quantity of hasDecade && !lacksFigure ? spare : []) {
    if (quantity.form === 'figure' && quantity.value <= 21 && quantity.units.length === 0) spare.delete(quantity);
  }
  const isAccountedFor = (quantity: Quantity): boolean =>
    source.quantities.some(
      (other) =>
        agree(other, quantity, isClose) &&
        (isStated(other) || other.value !== 1 || !quantity.units.includes('percent')),
    );
  for (const lost of unmatched.filter(
    (quantity) => !isPartOfDate(quantity, target) && !isSpelt(quantity, target, free),
  )) {
    const rough = [...spare].find((other) => isConversion(lost, other, true));
    if (rough && spare.delete(rough)) {
      yield { severity: 'warning', lost, instead: rough };
      continue;
    }
    const isRelabelled = (other: Quantity): boolean => other.value === lost.value && haveOtherUnits(lost, other);
    const isHinted =
      (lost.twin && !unmatched.includes(lost.twin)) ||
      (![...spare].some(isRelabelled) && [...free].some((other) => agree(lost, other, isClose)));
    const isRepeat = pairs.some(
      ([one, match]) => Boolean(one.clock) === Boolean(lost.clock) && agree(lost, match, isClose),
    );
    const distance = (other: Quantity): number =>
      Math.abs(lost.start / source.passage.prose.length - other.start / target.passage.prose.length) -
      Number(other.form === 'figure');
    const mayReplace = (other: Quantity): boolean => {
      if (lost.era === 'decade') return other.form === 'figure' && other.value > 21;
      if (isRelabelled(other) && isClose) return true;
      // Two ranges of one block may have been paired crosswise.
      if (isRepeat && source.quantities.some((one) => isConversion(one, other, true))) return false;
      if (other.form === 'figure')
        return !isHinted || isInScore(source, lost) || (!isAccountedFor(other) && distance(other) < -0.75);
      // A number word may be another word too, so it must stand about where the lost figure did.
      return (
        isClose &&
        (lost.form !== 'figure' || distance(other) < 0.25) &&
        !isAccountedFor(other) &&
        (other.form === 'word' || !(isHinted || isRepeat))
      );
    };
    const candidates = [...spare].filter(mayReplace).toSorted((a, b) => distance(a) - distance(b));
    const instead = candidates.find((other) => contradicts(lost, source, other, target));
    if (!instead && candidates[0]?.form === 'figure' && leewayOf(lost, source, target) !== 'saying') {
      spare.delete(candidates[0]);
      yield { severity: 'warning', lost, instead: candidates[0] };
      continue;
    }
    // A number word in a name, such as "Big Four", is carried over as it is.
    const isCopied =
      lost.form !== 'figure' && target.passage.prose.toLowerCase().includes(textOf(source, lost).toLowerCase());
    const severity =
      isHinted || isCopied || (isRepeat && lost.form !== 'figure')
        ? undefined
        : severityOfLoss(lost, source, target, free, isClose);
    const isHalfKept =
      isInScore(source, lost) &&
      pairs.some(
        ([one, match]) =>
          match.form === 'figure' &&
          (one.start === lost.end + 1 || one.end === lost.start - 1) &&
          !match.rangeUnits &&
          one.units.length === 0,
      );
    if (instead && spare.delete(instead)) yield { severity: 'doubt', lost, instead };
    else if (isHalfKept && (lost.value <= 1 || isHinted) && !lost.rangeUnits?.length) yield { severity: 'doubt', lost };
    else if (severity) yield { severity: isRepeat && target.passage.kind !== 'table' ? 'warning' : severity, lost };
  }

  // The numbers after the last difference that was looked at have not been paired.
  for (const instead of unmatched.length < MOST_DIFFERENCES ? spare : []) {
    if (instead.form !== 'figure' || instead.value === 1 || isAccountedFor(instead)) continue;
    yield { severity: weighAddition(instead, source, target), instead };
  }
}
