import { NUMBER_WORDS } from '../lexicon/number-words';
import type { Severity } from '../report';
import { findSpelt } from './find-spelt';
import { leewayOf } from './leeway';
import { isStated, type Quantity } from './quantity';
import type { Facts } from './read-facts';
import { countMentions } from './read-units';

/** The 1930s are also the fourth decade of the 20th century. */
export function countsDecade({ value }: Quantity, other: Quantity): boolean {
  const [decade, century] = [(value % 100) / 10 + 1, Math.floor(Math.max(value, 1900) / 100) + 1];
  return [decade, century].includes(other.value) && other.units.every((unit) => unit === 'decade' || unit === 'year');
}

function weighLostDecade(lost: Quantity, target: Facts): Severity | undefined {
  const years = lost.value % 100;
  // The 2000s are the noughties, or the start of a century or a millennium.
  const names = years === 0 ? [0, 10, 21, 100, 1000, 2000] : [years, years / 10 + 1];
  const isNamed = target.quantities.some(({ value, digits }) => names.includes(value) || (digits && years === 0));
  if (isNamed || [...findSpelt(years, target)].length > 0) return undefined;
  // A man in his 20s may be just young.
  return lost.value > 1910 && target.language in NUMBER_WORDS ? 'doubt' : 'warning';
}

/** A unit that is left without a number shows that nothing was reworded: "closed for hours". */
function isUnitLeftBare({ digits, units, value }: Quantity, source: Facts, target: Facts): boolean {
  const countBare = ({ passage, language, quantities }: Facts): number =>
    countMentions(passage.prose, units, language) -
    quantities.filter((other) => isStated(other) && other.units.some((unit) => units.includes(unit))).length;
  // "24 hours a day" may be "at all hours".
  return digits !== undefined && value !== 24 && countBare(target) > Math.max(0, countBare(source));
}

/** A number of the source that the translation lacks, with nothing in its place. `free` are those that it has over. */
export function weighLoss(
  lost: Quantity,
  source: Facts,
  target: Facts,
  free: ReadonlySet<Quantity>,
  isClose: boolean,
): Severity | undefined {
  const knowsWords = target.language in NUMBER_WORDS;
  if (lost.era === 'decade') return weighLostDecade(lost, target);
  // "1" becomes "a" or "each", and "0" becomes "no".
  if (lost.value === 0 || lost.value === 1)
    return lost.form === 'figure' && target.passage.kind === 'table' ? 'doubt' : undefined;
  const leeway = leewayOf(lost, source, target);
  if (leeway) return leeway === 'saying' && isClose && isUnitLeftBare(lost, source, target) ? 'doubt' : 'warning';
  if (lost.form === 'figure') return knowsWords || !/^\d0*$|^1\d$/.test(String(lost.value)) ? 'doubt' : 'warning';
  if (lost.form !== 'word' || !knowsWords || !isClose) return undefined;
  // Two is often a dual or a plural.
  if (lost.value === 2) return 'warning';
  // Idioms are full of small numbers that measure nothing, so there must be another small number to contradict one.
  const isRival = (other: Quantity): boolean => isStated(other) && other.value > 1 && other.value <= 12;
  return lost.value > 10 || lost.units.length > 0 || [...free].some(isRival) ? 'doubt' : 'warning';
}
