import { NUMBER_WORDS } from '../lexicon/number-words';
import { UNITS } from '../lexicon/unit-words';
import type { Severity } from '../report';
import { agree } from './agree';
import { isConversion, isImperial } from './convert';
import { leewayOf } from './leeway';
import { kindOf, type Quantity } from './quantity';
import { areInOnePlace, type Facts } from './read-facts';

const RELATIVE_YEAR =
  /\b(?:(?:last|this|next|that|same) (?:year|season|spring|summer|autumn|fall|winter)|ago)\b|9\/11/i;
const UNCOUNTED_LENGTH = /\b(?:furlong|(?:mile|yard|foot|inch)(?:-(?:wide|long|high|deep|thick)| and a half))/i;
const MEASURES = new Set(['length', 'mass', 'area', 'volume', 'temperature']);
const HOLIDAY = /\b(?:Day|Eve|Christmas|Halloween)\b/;

/** Small and round numbers spell out words: a fortnight, New Year's Eve, the sixties, tens of thousands. */
function maySpellOut(added: Quantity): boolean {
  const { value, clock } = added;
  const kind = kindOf(added);
  if (kind === 'share') return [10, 20, 25, 33, 50, 75, 100].includes(value);
  if (clock || (kind && kind !== 'time') || !Number.isInteger(value)) return false;
  return (
    value <= 24 ||
    (value <= 100 && (value % 5 === 0 || value % 12 === 0)) ||
    /^(?:365|\d0+|1\d\d0|20\d0)$/.test(String(value))
  );
}

/** "2 metres (30 yards)". */
export function contradictsItsTwin(added: Quantity, source: Facts): boolean {
  const { twin } = added;
  if (!twin || twin.rangeUnits || twin.units.some((unit) => added.units.includes(unit))) return false;
  const areMeasures = [added, twin].every(({ units }) => units.some((unit) => MEASURES.has(UNITS[unit][0])));
  const isOriginal = source.quantities.some(({ value }) => value === added.value);
  return areMeasures && !isConversion(twin, added, true) && !(isOriginal && isConversion(added, twin, true));
}

/** Nobody explains an English text in inches that it does not have. */
function isStrayImperial(added: Quantity, { language, quantities }: Facts): boolean {
  if (language !== 'en' || added.units.length !== 1 || !isImperial(added) || added.twin?.units.length) return false;
  return quantities.some(isImperial) && !quantities.some(({ value }) => value === added.value);
}

/** Words that come to a figure: "a quarter of a million", "a tenth", "last year", "mile-wide", "Boxing Day". */
function isImplied(added: Quantity, { passage: { prose }, quantities }: Facts): boolean {
  const { value } = added;
  const isNear = ({ form, value: scale }: Quantity): boolean =>
    form === 'hint' && scale >= 1e6 && value >= scale / 4 && value < 4 * scale;
  if (/^\d\d?0+$/.test(String(value)) && quantities.some(isNear)) return true;
  if (kindOf(added) === 'length' && UNCOUNTED_LENGTH.test(prose)) return true;
  if (value < 1) return /\b(?:tenth|hundredth|quarter)/.test(prose);
  return value <= 31
    ? !kindOf(added) && HOLIDAY.test(prose)
    : value >= 1900 && value < 2100 && RELATIVE_YEAR.test(prose);
}

/** A figure that only the translation has. Translators convert, date and explain, so it holds only if none of that fits. */
export function weighAddition(added: Quantity, source: Facts, target: Facts): Severity | undefined {
  const { prose } = source.passage;
  const kind = kindOf(added);
  if (isStrayImperial(added, source)) return 'doubt';
  // "1" stands for "a" or "each".
  if (added.value === 1) return undefined;
  const isGloss =
    added.twin || /\([^()]*$/.test(target.passage.prose.slice(Math.max(0, added.start - 30), added.start));
  const isRestated = source.quantities.some(
    (other) =>
      isConversion(other, added, true) ||
      (kind === 'money' && kindOf(other) === kind && !other.units.some((unit) => added.units.includes(unit))),
  );
  if (!(source.language in NUMBER_WORDS) || isGloss || isRestated || isImplied(added, source)) return 'warning';
  if (source.quantities.slice(0, 100).some((other) => leewayOf(other, source, target) === 'local')) return 'warning';
  if (added.value < 9 && /\b1\/$/.test(target.passage.prose.slice(Math.max(0, added.start - 3), added.start)))
    return 'warning';
  if (!maySpellOut(added) || target.passage.kind === 'table') return 'doubt';
  // "A couple of hundred" may be 200, but "half a million" is not 50,000.
  const scales = added.value >= 100 ? source.quantities.filter((one) => one.form === 'hint' && one.value >= 100) : [];
  if (scales.length > 0 && !scales.some(({ value }) => value <= added.value && added.value < 1000 * value))
    return 'doubt';
  // The source may have another number in its place: "third" is not "4.", nor are "the seventies" 50.
  const isDecade = ({ start, end }: Quantity): boolean => prose.slice(start, end).endsWith('ties');
  const isInPlaceOf = (hint: Quantity): boolean =>
    hint.form === 'hint' &&
    hint.end - hint.start > 2 &&
    (hint.value <= 12 ? added.value <= 12 : isDecade(hint) && Math.abs(hint.value + 5 - (added.value % 100)) > 5) &&
    areInOnePlace(hint, source, added, target) &&
    !target.quantities.some((other) => other.form === 'figure' && agree(hint, other, true));
  return source.quantities.some(isInPlaceOf) ? 'doubt' : 'warning';
}
