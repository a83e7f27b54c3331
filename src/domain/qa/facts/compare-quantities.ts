import { groupBy } from '@/domain/collections';
import { NUMBER_WORDS } from '../lexicon/number-words';
import { type Unit, UNIT_WORDS, UNITS } from '../lexicon/unit-words';
import type { Severity } from '../report';
import { agree } from './agree';
import { isConversion } from './convert';
import type { Quantity } from './quantity';
import { type Discrepancy, type Facts, textOf } from './read-facts';
import { namesUnit } from './read-units';

const BELOW_ZERO =
  /[-−–]\s?\d|m[ieí]+nus|moins|meno|минус|μείον|unter null|sous zéro|bajo cero|sotto zero|onder nul|pakka|mr[aá]z|零下|マイナス/i;
/** A block with more differences than this is held whatever the others are. */
const MOST_DIFFERENCES = 30;

/** Periods that a language may have one word for: a half-year, a day and night, a quarter of an hour. */
const NAMED_PERIODS: Partial<Record<Unit, number[]>> = {
  minute: [15, 30, 60, 90],
  hour: [24],
  day: [7],
  month: [6, 12, 18],
  year: [100],
};

const isStated = ({ form }: Quantity): boolean => form !== 'hint';

function before({ passage }: Facts, { start }: Quantity, length: number): string {
  return passage.prose.slice(Math.max(0, start - length), start);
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

function severityOfLoss(lost: Quantity, target: Facts, isClose: boolean): Severity | undefined {
  const knowsWords = target.language in NUMBER_WORDS;
  if (lost.era === 'decade')
    return lost.value % 100 === 0 || /\d|\b[IVX]{2,}/.test(target.passage.prose) ? undefined : 'warning';
  if (lost.units.some((unit) => NAMED_PERIODS[unit]?.includes(lost.value))) return 'warning';
  // "1" becomes "a" or "each", and "0" becomes "no".
  if (lost.value === 0 || lost.value === 1)
    return lost.form === 'figure' && target.passage.kind === 'table' ? 'doubt' : undefined;
  if (lost.form === 'figure') return knowsWords || !/^\d0*$|^1\d$/.test(String(lost.value)) ? 'doubt' : 'warning';
  if (lost.form !== 'word' || !knowsWords || !isClose) return undefined;
  // Two is often a dual or a plural.
  return lost.value === 2 ? 'warning' : 'doubt';
}

/** Gives each number of the source one of the translation. Those written alike go first, which keeps a long table quick. */
function pairUp(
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
    free.delete([...free].find(({ form, value }) => form === 'hint' && value === vague.value)!);
  }
  return { pairs, lost, free };
}

/** `isClose` says whether the translation may be expected to keep what its source says in words. */
export function* compareQuantities(source: Facts, target: Facts, isClose: boolean): Iterable<Discrepancy> {
  const { pairs, lost: unmatched, free } = pairUp(source, target, isClose);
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
  const isAccountedFor = (quantity: Quantity): boolean =>
    source.quantities.some((other) => agree(other, quantity, isClose));
  for (const lost of unmatched.filter((quantity) => !isPartOfDate(quantity, target))) {
    const rough = [...spare].find((other) => isConversion(lost, other, true));
    if (rough && spare.delete(rough)) {
      yield { severity: 'warning', lost, instead: rough };
      continue;
    }
    const isHinted =
      (lost.twin && !unmatched.includes(lost.twin)) || [...free].some((other) => agree(lost, other, isClose));
    const isRepeat = target.quantities.some((other) => isStated(other) && agree(lost, other, isClose));
    const distance = (other: Quantity): number =>
      Math.abs(lost.start / source.passage.prose.length - other.start / target.passage.prose.length) -
      Number(other.form === 'figure');
    const mayReplace = (other: Quantity): boolean => {
      if (lost.era === 'decade') return other.form === 'figure' && other.value > 21;
      // Two ranges of one block may have been paired crosswise.
      if (isRepeat && source.quantities.some((one) => isConversion(one, other, true))) return false;
      if (other.form === 'figure') return !isHinted || !isAccountedFor(other);
      return isClose && !isAccountedFor(other) && (other.form === 'word' || !(isHinted || isRepeat));
    };
    const [instead] = [...spare].filter(mayReplace).toSorted((a, b) => distance(a) - distance(b));
    // A number word in a name, such as "Big Four", is carried over as it is.
    const isCopied =
      lost.form !== 'figure' && target.passage.prose.toLowerCase().includes(textOf(source, lost).toLowerCase());
    const severity =
      isHinted || isCopied || (isRepeat && lost.form !== 'figure') ? undefined : severityOfLoss(lost, target, isClose);
    if (instead && spare.delete(instead)) yield { severity: 'doubt', lost, instead };
    else if (severity) yield { severity: isRepeat && target.passage.kind !== 'table' ? 'warning' : severity, lost };
  }

  const hasEra = source.quantities.some(({ era }) => era === 'decade');
  // The numbers after the last difference that was looked at have not been paired.
  for (const instead of unmatched.length < MOST_DIFFERENCES ? spare : []) {
    if (instead.form !== 'figure' || instead.value === 1 || (hasEra && instead.value <= 21) || isAccountedFor(instead))
      continue;
    // What stands in brackets is usually the translator's gloss.
    const isMinor =
      !(source.language in NUMBER_WORDS) ||
      instead.twin ||
      source.quantities.some((other) => isConversion(other, instead, true)) ||
      /\([^()]*$/.test(before(target, instead, 30));
    yield { severity: isMinor ? 'warning' : 'doubt', instead };
  }
}
