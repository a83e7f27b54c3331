import { NUMBER_WORDS } from '../lexicon/number-words';
import { UNITS } from '../lexicon/unit-words';
import type { Severity } from '../report';
import { agree } from './agree';
import { isConversion } from './convert';
import { kindOf, leewayOf } from './leeway';
import type { Quantity } from './quantity';
import type { Facts, Span } from './read-facts';

const RELATIVE_YEAR =
  /\b(?:(?:last|this|next|that|same) (?:year|season|spring|summer|autumn|fall|winter)|ago)\b|9\/11/i;

/** Whether two facts stand about as far into their blocks, give or take a change of word order. */
function areInOnePlace(one: Span, source: Facts, other: Span, target: Facts): boolean {
  const { length } = source.passage.prose;
  return Math.abs(one.start - (other.start * length) / target.passage.prose.length) < Math.max(60, length / 4);
}

/** Small and round numbers spell out words: a fortnight, New Year's Eve, the sixties, tens of thousands. */
function maySpellOut(added: Quantity): boolean {
  const { value, clock } = added;
  const kind = kindOf(added);
  if (kind === 'share') return [10, 20, 25, 33, 50, 75, 100].includes(value);
  if (clock || (kind && kind !== 'time') || !Number.isInteger(value)) return false;
  return value <= 100 || /^(?:\d0+|1\d\d0|20\d0)$/.test(String(value));
}

/** "2 metres (30 yards)". */
function contradictsItsTwin(added: Quantity): boolean {
  const { twin } = added;
  if (!twin || twin.rangeUnits || twin.units.some((unit) => added.units.includes(unit))) return false;
  const areMeasures = ['length', 'mass'].some((kind) =>
    [added, twin].every(({ units }) => units.some((unit) => UNITS[unit][0] === kind)),
  );
  return areMeasures && !isConversion(twin, added, true) && !isConversion(added, twin, true);
}

/** A figure that only the translation has. Translators convert, date and explain, so it holds only if none of that fits. */
export function weighAddition(added: Quantity, source: Facts, target: Facts): Severity | undefined {
  const { prose } = source.passage;
  const kind = kindOf(added);
  if (contradictsItsTwin(added)) return 'doubt';
  // "1" stands for "a" or "each".
  if (added.value === 1) return undefined;
  const isGloss =
    added.twin || /\([^()]*$/.test(target.passage.prose.slice(Math.max(0, added.start - 30), added.start));
  const isRestated = source.quantities.some(
    (other) =>
      isConversion(other, added, true) ||
      (kind === 'money' && kindOf(other) === kind && !other.units.some((unit) => added.units.includes(unit))),
  );
  const isImplied = added.value >= 1900 && added.value < 2100 && RELATIVE_YEAR.test(prose);
  if (!(source.language in NUMBER_WORDS) || isGloss || isRestated || isImplied) return 'warning';
  if (source.quantities.slice(0, 100).some((other) => leewayOf(other, source, target) === 'local')) return 'warning';
  if (added.value < 9 && /\b1\/$/.test(target.passage.prose.slice(Math.max(0, added.start - 3), added.start)))
    return 'warning';
  if (!maySpellOut(added) || target.passage.kind === 'table') return 'doubt';
  // "A couple of hundred" may be 200, but "half a million" is not 50,000.
  const scales = added.value >= 100 ? source.quantities.filter((one) => one.form === 'hint' && one.value >= 100) : [];
  if (scales.length > 0 && !scales.some(({ value }) => value <= added.value && added.value < 1000 * value))
    return 'doubt';
  // The source may have another number in its place: "third" is not "4.".
  const isInPlaceOf = (hint: Quantity): boolean =>
    hint.form === 'hint' &&
    hint.end - hint.start > 2 &&
    hint.value <= 12 &&
    added.value <= 12 &&
    areInOnePlace(hint, source, added, target) &&
    !target.quantities.some((other) => other.form === 'figure' && agree(hint, other, true));
  return source.quantities.some(isInPlaceOf) ? 'doubt' : 'warning';
}
