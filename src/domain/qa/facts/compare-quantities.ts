import { agree, haveOtherUnits } from './agree';
import { isConversion } from './convert';
import { findLostMark } from './find-lost-mark';
import { findSpelt } from './find-spelt';
import { contradicts, leewayOf } from './leeway';
import { MOST_DIFFERENCES, type Pairing, pairQuantities } from './pair-quantities';
import { isStated, type Quantity } from './quantity';
import { type Discrepancy, type Facts, textOf } from './read-facts';
import { weighAddition } from './weigh-addition';
import { countsDecade, weighLoss } from './weigh-loss';

/** The numbers of a block and its translation, once those that agree are paired. */
interface Ledger extends Pairing {
  source: Facts;
  target: Facts;
  isClose: boolean;
  /** The translation's stated numbers that nothing has explained yet. */
  spare: Set<Quantity>;
}

/** "1-0" is kept or lost as a whole, whatever articles stand near it. */
function isInScore({ start, end }: Quantity, { passage: { prose } }: Facts): boolean {
  return /^\d+[-–]\d/.test(prose.slice(start, end + 2)) || /\d[-–]$/.test(prose.slice(Math.max(0, start - 2), start));
}

function isScoreHalfKept(lost: Quantity, { source, pairs }: Ledger): boolean {
  const isOtherHalf = ([one, match]: [Quantity, Quantity]): boolean =>
    (one.start === lost.end + 1 || one.end === lost.start - 1) && match.form === 'figure' && one.units.length === 0;
  return isInScore(lost, source) && !lost.rangeUnits?.length && pairs.some(isOtherHalf);
}

/** A date in digits agrees with one whose numbers and month are written apart. */
function isPartOfDate(quantity: Quantity, other: Facts): boolean {
  const isMonth = (value: number): boolean => value <= 12 && other.calendar.some((word) => word.value === value);
  const isPart = (value: number): boolean => other.quantities.some(({ parts }) => parts?.includes(value));
  const isWhole = (value: number): boolean =>
    other.quantities.some((one) => isStated(one) && [value, value + 2000, value - 2000].includes(one.value));
  if (quantity.parts && !quantity.digits?.endsWith(':00'))
    return quantity.parts.every((part) => isMonth(part) || isPart(part) || isWhole(part));
  const isBare = quantity.units.length === 0 || quantity.value >= 1900;
  return quantity.form === 'figure' && !quantity.clock && isBare && (isMonth(quantity.value) || isPart(quantity.value));
}

/** A lap time or a telephone number may be cut up otherwise: "1min 31.387sec" is "1:31,387". */
function areRegrouped(lost: readonly Quantity[], spare: readonly Quantity[]): boolean {
  const run = (side: readonly Quantity[]): string =>
    side.map(({ digits }) => digits?.replace(/\D/g, '') ?? '?').join('');
  return lost.length !== spare.length && /^\d{4,}$/.test(run(lost)) && run(lost) === run(spare);
}

/** Whether the translation spells a number in words that stand for no other number, nor name another unit. */
function isSpelt(lost: Quantity, { target, free }: Ledger): boolean {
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

/** Whether the source has a spare number too, if only as a hint such as "both". "A" is no 1 per cent. */
function isInSource(spare: Quantity, quantities: readonly Quantity[], isClose: boolean): boolean {
  return quantities.some(
    (other) =>
      agree(other, spare, isClose) && (isStated(other) || other.value !== 1 || !spare.units.includes('percent')),
  );
}

/** How far apart two numbers stand, as a share of their blocks. */
function distance(lost: Quantity, other: Quantity, { source, target }: Ledger): number {
  return Math.abs(lost.start / source.passage.prose.length - other.start / target.passage.prose.length);
}

/** The spare numbers that may stand in a lost one's place, likeliest first. */
function replacementsOf(lost: Quantity, isHinted: boolean, isRepeat: boolean, ledger: Ledger): Quantity[] {
  const { source, isClose, spare } = ledger;
  const mayReplace = (other: Quantity): boolean => {
    const apart = distance(lost, other, ledger);
    if (lost.era === 'decade') return other.form === 'figure';
    if (isClose && other.value === lost.value && haveOtherUnits(lost, other)) return true;
    // Two ranges of one block may have been paired crosswise.
    if (isRepeat && source.quantities.some((one) => isConversion(one, other, true))) return false;
    if (other.form === 'figure') {
      const isNew = other.value === 1 ? apart < 0.15 : !isInSource(other, source.quantities, isClose) && apart < 0.4;
      return !isHinted || isInScore(lost, source) || isNew;
    }
    // A number word may be another word too, so it must stand about where the lost number did.
    return (
      isClose &&
      (lost.form !== 'figure' || apart < 0.25) &&
      !isInSource(other, source.quantities, isClose) &&
      (other.form === 'word' || !(isHinted || isRepeat))
    );
  };
  const rank = (other: Quantity): number => distance(lost, other, ledger) - Number(other.form === 'figure');
  return [...spare].filter(mayReplace).toSorted((a, b) => rank(a) - rank(b));
}

/** Whether something in the translation may be a lost number after all: its twin, or a word that only may count. */
function isHintedAt(lost: Quantity, ledger: Ledger): boolean {
  const { free, spare, isClose } = ledger;
  if (lost.twin && !ledger.lost.includes(lost.twin)) return true;
  if ([...spare].some((other) => other.value === lost.value && haveOtherUnits(lost, other))) return false;
  return [...free].some((other) => agree(lost, other, isClose));
}

/** What a block says twice, a translator may say once; but not a table's cell, nor the time of another sentence. */
function maySayOnce(lost: Quantity, { source, target, pairs }: Ledger): boolean {
  const { sentences } = source.passage;
  if (target.passage.kind === 'table') return false;
  if (!lost.clock || target.passage.sentences.length < sentences.length) return true;
  const sentenceOf = ({ end }: Quantity): number => sentences.findLastIndex(({ words }) => words[0]!.start < end);
  return pairs.some(([one]) => one.value === lost.value && sentenceOf(one) === sentenceOf(lost));
}

function explainLoss(lost: Quantity, ledger: Ledger): Discrepancy | undefined {
  const { source, target, pairs, free, spare, isClose } = ledger;
  const rough = [...spare].find((other) => isConversion(lost, other, true));
  if (rough && spare.delete(rough)) return { severity: 'warning', lost, instead: rough };

  const spelt = isSpelt(lost, ledger);
  const isHinted = spelt || isHintedAt(lost, ledger);
  const isRepeat = pairs.some(([one, match]) => !one.clock === !lost.clock && agree(lost, match, isClose));
  const candidates = replacementsOf(lost, isHinted, isRepeat, ledger).filter((other) => !spelt || other.digits);
  const instead = candidates.find((other) => contradicts(lost, source, other, target));
  if (instead && spare.delete(instead)) return { severity: 'doubt', lost, instead };
  if (candidates[0]?.form === 'figure' && leewayOf(lost, source, target) !== 'saying' && spare.delete(candidates[0]))
    return { severity: 'warning', lost, instead: candidates[0] };
  if ((lost.value <= 1 || isHinted) && isScoreHalfKept(lost, ledger)) return { severity: 'doubt', lost };

  // A number word in a name, such as "Big Four", is carried over as it is.
  const isCopied = (): boolean => target.passage.prose.toLowerCase().includes(textOf(source, lost).toLowerCase());
  if (isHinted || (lost.form !== 'figure' && (isRepeat || isCopied()))) return undefined;
  const severity = weighLoss(lost, source, target, free, isClose);
  return severity && { severity: isRepeat && maySayOnce(lost, ledger) ? 'warning' : severity, lost };
}

/** `isClose` says whether the translation may be expected to keep what its source says in words. */
export function* compareQuantities(source: Facts, target: Facts, isClose: boolean): Iterable<Discrepancy> {
  const pairing = pairQuantities(source, target, isClose);
  const { pairs, free } = pairing;
  const unmarked = isClose && findLostMark(pairs, source, target);
  if (unmarked) yield unmarked;

  if (pairing.lost.length === 0 && free.size === 0) return;
  const decades = source.quantities.filter(({ era }) => era === 'decade');
  const spare = [...free]
    .filter(isStated)
    .slice(0, MOST_DIFFERENCES)
    .filter((other) => !isPartOfDate(other, source) && !decades.some((decade) => countsDecade(decade, other)));
  if (areRegrouped(pairing.lost, spare)) return;
  const ledger = { pairs, lost: pairing.lost, free, source, target, isClose, spare: new Set(spare) };
  for (const lost of pairing.lost) {
    const discrepancy = !isPartOfDate(lost, target) && explainLoss(lost, ledger);
    if (discrepancy) yield discrepancy;
  }

  // The numbers after the last difference that was looked at have not been paired.
  for (const instead of pairing.lost.length < MOST_DIFFERENCES ? ledger.spare : []) {
    if (instead.form !== 'figure') continue;
    const isKnown = isInSource(instead, source.quantities, isClose) && !instead.twin;
    const severity = !isKnown && weighAddition(instead, source, target);
    if (severity) yield { severity, instead };
  }
}
