import { agree, haveOtherUnits } from './agree';
import { isConversion } from './convert';
import { findLostMark } from './find-lost-mark';
import { findSpelt } from './find-spelt';
import { contradicts, isMeasuredAlike, leewayOf } from './leeway';
import { MOST_DIFFERENCES, type Pairing, pairQuantities } from './pair-quantities';
import { areEqual, isStated, type Quantity } from './quantity';
import { type Discrepancy, type Facts, type Span, textOf } from './read-facts';
import { contradictsItsTwin, weighAddition } from './weigh-addition';
import { workOut } from './work-out';
import { countsDecade, weighLoss } from './weigh-loss';

/** The numbers of a block and its translation, once those that agree are paired. */
interface Ledger extends Pairing {
  source: Facts;
  target: Facts;
  isClose: boolean;
  /** The translation's stated numbers that nothing has explained yet. */
  spare: Set<Quantity>;
}

/** A number of the source that has no partner, and what the translation shows of it. */
interface Loss {
  lost: Quantity;
  isSpelt: boolean;
  isHinted: boolean;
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

/** Where the end of "seven to nine hours" is kept as a figure, its start cannot have been reworded. */
function opensKeptRange(lost: Quantity, { source, pairs }: Ledger): boolean {
  const gap = /^(?:[-–]| to | and )/.exec(source.passage.prose.slice(lost.end, lost.end + 5))?.[0];
  return (
    gap !== undefined &&
    lost.value > 0 &&
    lost.units.length === 0 &&
    pairs.some(([one, match]) => one.start === lost.end + gap.length && one.value > lost.value && match.digits)
  );
}

/** A date in digits agrees with one whose numbers and month are written apart. */
function isPartOfDate(quantity: Quantity, own: Facts, other: Facts): boolean {
  const countNames = ({ calendar }: Facts, month: number): number =>
    calendar.filter(({ value }) => value === month).length;
  // The 3 of "March 3" is a day.
  const isMonth = (value: number): boolean => value <= 12 && countNames(other, value) > countNames(own, value);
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

/** Whether the source has a spare number too, if only as a hint such as "both". "A" is no 1 per cent. */
function isInSource(spare: Quantity, quantities: readonly Quantity[], isClose: boolean): boolean {
  return quantities.some(
    (other) =>
      agree(other, spare, isClose) && (isStated(other) || other.value !== 1 || !spare.units.includes('percent')),
  );
}

/** Whether the translation has a number more often than the source: "second" may account for one "two", but not for two. */
function isOver(other: Quantity, { source, pairs, free, isClose }: Ledger): boolean {
  const open = source.quantities.filter((one) => agree(one, other, isClose) && !pairs.some(([kept]) => kept === one));
  if (!isStated(other)) return !source.quantities.some((one) => agree(one, other, isClose));
  return open.length < [...free].filter(({ value }) => value === other.value).length;
}

/** How far apart two numbers stand, as a share of their blocks. Within a short one, word order may move them anywhere. */
function distance(lost: Quantity, other: Quantity, { source, target }: Ledger): number {
  const { length } = source.passage.prose;
  return Math.abs(lost.start - (other.start * length) / target.passage.prose.length) / Math.max(length, 200);
}

/** The unpaired words that may stand for a lost number. 0.8 is also "eight tenths", and 1:07 "a minute and seven". */
function hintsAt(lost: Quantity, { free, isClose }: Ledger): Quantity[] {
  const pieces = lost.value < 1 ? [10 * lost.value, 100 * lost.value] : lost.clock ? (lost.parts?.slice(1) ?? []) : [];
  const isPiece = ({ digits, value }: Quantity): boolean =>
    !digits && value > 1 && pieces.some((piece) => areEqual(piece, value));
  return [...free].filter((other) => agree(lost, other, isClose) || isPiece(other));
}

/** The spare numbers that may stand in a lost one's place, likeliest first. */
function replacementsOf(lost: Quantity, isHinted: boolean, isRepeat: boolean, ledger: Ledger): Quantity[] {
  const { source, isClose, spare } = ledger;
  const hints = hintsAt(lost, ledger);
  const nearestHint = Math.min(...hints.slice(0, MOST_DIFFERENCES).map((hint) => distance(lost, hint, ledger)));
  const mayReplace = (other: Quantity): boolean => {
    const apart = distance(lost, other, ledger);
    if (lost.era === 'decade') return other.form === 'figure';
    if (other.value === lost.value && haveOtherUnits(lost, other)) return true;
    // Two ranges of one block may have been paired crosswise.
    if (isRepeat && source.quantities.some((one) => isConversion(one, other, true))) return false;
    if (other.form === 'figure') {
      if (isHinted && (lost.form !== 'figure' || lost.value < 1) && apart > nearestHint) return false;
      const isNew = other.value === 1 ? apart < 0.15 : !isInSource(other, source.quantities, isClose) && apart < 0.4;
      return (
        (!isHinted && (lost.form === 'figure' || (apart < 0.5 && !isInSource(other, source.quantities, isClose)))) ||
        isInScore(lost, source) ||
        isNew
      );
    }
    // A number word may be another word too, so it must stand about where the lost number did.
    return (
      (isClose || other.units.some((unit) => lost.units.includes(unit))) &&
      lost.value >= 1 &&
      apart < Math.min(lost.form === 'word' ? 1 : 0.25, nearestHint) &&
      isOver(other, ledger) &&
      (other.form === 'word' || !(isHinted || isRepeat))
    );
  };
  const rank = (other: Quantity): number => distance(lost, other, ledger) - Number(other.form === 'figure');
  return [...spare].filter(mayReplace).toSorted((a, b) => rank(a) - rank(b));
}

/** Whether something in the translation may be a lost number after all: its twin, or a word that only may count. */
function isHintedAt(lost: Quantity, ledger: Ledger): boolean {
  const { spare } = ledger;
  if (lost.twin && !ledger.lost.includes(lost.twin)) return true;
  if ([...spare].some((other) => other.value === lost.value && haveOtherUnits(lost, other))) return false;
  return hintsAt(lost, ledger).length > 0;
}

/** What a block says twice, a translator may say once; but not a table's cell, nor the time of another sentence. */
function maySayOnce(lost: Quantity, { source, target, pairs }: Ledger): boolean {
  const { sentences } = source.passage;
  if (target.passage.kind === 'table') return false;
  if (!lost.clock || target.passage.sentences.length < sentences.length) return true;
  const sentenceOf = ({ end }: Quantity): number => sentences.findLastIndex(({ words }) => words[0]!.start < end);
  return pairs.some(([one]) => one.value === lost.value && sentenceOf(one) === sentenceOf(lost));
}

/** Idioms are full of small numbers, so a lost one needs another in its place, if only inside a word such as "Sechsteiler". */
function findRival(lost: Quantity, ledger: Ledger): Quantity | undefined {
  const { source, target, free, spare } = ledger;
  const leeway = leewayOf(lost, source, target);
  // "One in five" may have been worked out, and "six months" may be a half-year.
  if (
    lost.form !== 'word' ||
    lost.isWorkedOut ||
    lost.value < 2 ||
    lost.value > 12 ||
    (leeway && (leeway !== 'part' || [...spare].some(({ digits }) => digits)))
  )
    return undefined;
  return [...free].find(
    (other) =>
      Number.isInteger(other.value) &&
      other.value > 1 &&
      other.value <= 12 &&
      (isStated(other) || (lost.value > 2 && distance(lost, other, ledger) < 0.3)) &&
      isOver(other, ledger),
  );
}

function traceLoss(lost: Quantity, ledger: Ledger): Loss {
  const spelling = findSpelling(lost, ledger);
  // The "twenty" of a "twenty-six" that was not read whole is no number of its own.
  for (const other of spelling ? ledger.free : [])
    if (spelling!.start <= other.start && other.start < spelling!.end && ledger.free.delete(other))
      ledger.spare.delete(other);
  return { lost, isSpelt: spelling !== undefined, isHinted: spelling !== undefined || isHintedAt(lost, ledger) };
}

function explainLoss({ lost, isSpelt, isHinted }: Loss, ledger: Ledger): Discrepancy | undefined {
  const { source, target, pairs, spare, isClose } = ledger;
  const rough = [...spare].find((other) => isConversion(lost, other, true));
  if (rough && spare.delete(rough)) return { severity: 'warning', lost, instead: rough };

  const isRepeat = pairs.some(([one, match]) => !one.clock === !lost.clock && agree(lost, match, isClose));
  const candidates = replacementsOf(lost, isHinted, isRepeat, ledger).filter((other) => !isSpelt || other.digits);
  const instead = candidates.find((other) => contradicts(lost, source, other, target));
  if (instead && spare.delete(instead)) return { severity: 'doubt', lost, instead };
  if (candidates[0]?.form === 'figure' && leewayOf(lost, source, target) !== 'saying' && spare.delete(candidates[0]))
    return { severity: 'warning', lost, instead: candidates[0] };
  if ((lost.value <= 1 || isHinted) && isScoreHalfKept(lost, ledger)) return { severity: 'doubt', lost };

  // A number word in a name, such as "Big Four", is carried over as it is.
  const isCopied = (): boolean => target.passage.prose.toLowerCase().includes(textOf(source, lost).toLowerCase());
  if (isHinted || (lost.form !== 'figure' && (isRepeat || isCopied()))) return undefined;
  if (isClose && opensKeptRange(lost, ledger)) return { severity: 'doubt', lost };
  const rival = isClose && findRival(lost, ledger);
  if (rival && !isMeasuredAlike(lost, rival, source)) return { severity: 'doubt', lost, instead: rival };
  const severity = weighLoss(lost, source, target, isClose);
  return severity && { severity: isRepeat && maySayOnce(lost, ledger) ? 'warning' : severity, lost };
}

/** `isClose` says whether the translation may be expected to keep what its source says in words. */
export function* compareQuantities(wanted: Facts, written: Facts, isClose: boolean): Iterable<Discrepancy> {
  const [source, target] = workOut(wanted, written, isClose);
  const pairing = pairQuantities(source, target, isClose);
  const { pairs, free } = pairing;
  const unmarked = isClose && findLostMark(pairs, source, target);
  if (unmarked) yield unmarked;

  if (pairing.lost.length === 0 && free.size === 0) return;
  const decades = source.quantities.filter(({ era }) => era === 'decade');
  const spare = [...free]
    .filter(isStated)
    .slice(0, MOST_DIFFERENCES)
    .filter((other) => !isPartOfDate(other, target, source) && !decades.some((decade) => countsDecade(decade, other)));
  if (areRegrouped(pairing.lost, spare)) return;
  const ledger = { pairs, lost: pairing.lost, free, source, target, isClose, spare: new Set(spare) };
  const losses = pairing.lost
    .filter((lost) => !isPartOfDate(lost, source, target))
    .map((lost) => traceLoss(lost, ledger));
  // A figure that has left no trace has the first claim to a spare number.
  const turnOf = ({ lost, isHinted }: Loss): number => 2 * Number(isHinted) + Number(lost.form !== 'figure');
  for (const loss of losses.toSorted((a, b) => turnOf(a) - turnOf(b))) {
    const discrepancy = explainLoss(loss, ledger);
    if (discrepancy) yield discrepancy;
  }

  // The numbers after the last difference that was looked at have not been paired.
  for (const instead of pairing.lost.length < MOST_DIFFERENCES ? ledger.spare : []) {
    if (instead.form !== 'figure') continue;
    if (contradictsItsTwin(instead, source)) {
      const lost = pairs.find(([, match]) => match === instead.twin)?.[0];
      yield { severity: 'doubt', lost, instead };
      continue;
    }
    const isKnown = isInSource(instead, source.quantities, isClose) && !instead.twin;
    const severity = !isKnown && weighAddition(instead, source, target);
    if (severity) yield { severity, instead };
  }
}
