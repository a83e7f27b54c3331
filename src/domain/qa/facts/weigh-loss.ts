import { NUMBER_WORDS } from '../lexicon/number-words';
import type { Unit } from '../lexicon/unit-words';
import type { Severity } from '../report';
import { isConversion } from './convert';
import { findSpelt } from './find-spelt';
import { leewayOf } from './leeway';
import { inUnits, kindOf, type Quantity, quantityOf } from './quantity';
import { areInOnePlace, type Facts } from './read-facts';
import { countMentions } from './read-units';

/** One of a unit needs no number: three feet are "nearly a metre", and ninety seconds "a minute and a half". */
function isWorthOneUnit(lost: Quantity, { passage, language, quantities }: Facts): boolean {
  const hasHalf = quantities.some(({ value }) => value % 1 === 0.5);
  const isNamed = (unit: Unit): boolean => countMentions(passage.prose, [unit], language) > 0;
  if (hasHalf && lost.value === 90 && (isNamed('minute') || isNamed('hour'))) return true;
  return (['m', 'kg'] as const).some(
    (unit) =>
      (hasHalf ? [1, 1.5] : [1]).some((value) =>
        isConversion(lost, quantityOf(0, 0, value, 'figure', [], [unit]), true),
      ) && isNamed(unit),
  );
}

/** The 1930s are also the fourth decade of the 20th century. */
export function countsDecade({ value }: Quantity, other: Quantity): boolean {
  const [decade, century] = [(value % 100) / 10 + 1, Math.floor(Math.max(value, 1900) / 100) + 1];
  return [decade, century].includes(other.value) && other.units.every((unit) => unit === 'decade' || unit === 'year');
}

function weighLostDecade(lost: Quantity, source: Facts, target: Facts): Severity | undefined {
  if (isUnitLeftBare(inUnits(lost, ['celsius']), source, target) && !target.quantities.some(({ digits }) => digits))
    return 'doubt';
  const years = lost.value % 100;
  // The 2000s are the noughties, or the start of a century or a millennium.
  const names = years === 0 ? [0, 10, 21, 100, 1000, 2000] : [years, years / 10 + 1];
  const isNamed = target.quantities.some(
    (other) =>
      (names.includes(other.value) || (other.digits && years === 0)) && areInOnePlace(lost, source, other, target),
  );
  if (isNamed || [...findSpelt(years, target)].length > 0) return undefined;
  // A man in his 20s may be just young.
  return lost.value > 1910 && target.language in NUMBER_WORDS ? 'doubt' : 'warning';
}

/** A unit that is left without a number shows that nothing was reworded: "closed for hours". */
function isUnitLeftBare({ end, units, form }: Quantity, source: Facts, target: Facts): boolean {
  const countBare = ({ passage, language, quantities }: Facts): number =>
    countMentions(passage.prose, units, language) -
    quantities.filter((other) => other.units.some((unit) => units.includes(unit))).length;
  // "24 hours a day" may be "at all hours".
  const isAlways = /^ (?:a|per|of the) day/.test(source.passage.prose.slice(end, end + 11));
  // Many languages say "the year 1870".
  return !isAlways && form !== 'inflected' && units[0] !== 'year' && countBare(target) > Math.max(0, countBare(source));
}

/** A number of the source that the translation lacks, with nothing in its place. */
export function weighLoss(lost: Quantity, source: Facts, target: Facts, isClose: boolean): Severity | undefined {
  const knowsWords = target.language in NUMBER_WORDS;
  if (lost.era === 'decade') return weighLostDecade(lost, source, target);
  // "1" becomes "a" or "each", and "0" becomes "no", but not in a table or a date.
  if (lost.value === 0 || lost.value === 1) {
    const isDay = source.calendar.some(
      ({ value, start, end }) => value <= 12 && Math.max(start - lost.end, lost.start - end) <= 3,
    );
    const isKept = target.passage.kind === 'table' || (isClose && isDay);
    return lost.form === 'figure' && isKept ? 'doubt' : undefined;
  }

  if (isWorthOneUnit(lost, target)) return 'warning';
  const leeway = leewayOf(lost, source, target);
  if (leeway) return leeway === 'saying' && isClose && isUnitLeftBare(lost, source, target) ? 'doubt' : 'warning';
  if (lost.form === 'figure') return knowsWords || !/^\d0*$|^1\d$/.test(String(lost.value)) ? 'doubt' : 'warning';
  if (lost.form !== 'word' || !knowsWords || !isClose) return undefined;
  // Two is often a dual or a plural, and idioms are full of small numbers that measure nothing.
  const kind = kindOf(lost);
  return lost.value > 10 || (kind && (lost.value > 2 || kind !== 'time')) ? 'doubt' : 'warning';
}
