import { DEFAULT_LANGUAGE_CODES } from '@/domain/languages';
import { UNITS } from '../lexicon/unit-words';
import { isConversion } from './convert';
import { around, FRACTION, leewayOf, TIME_ZONE } from './leeway';
import { areEqual, inUnits, kindOf, type Quantity } from './quantity';
import type { Facts } from './read-facts';
import { countMentions } from './read-units';

/** The fewest and most hours that the default languages' countries are ahead of a time zone. */
const HOURS_AHEAD: [zone: RegExp, least: number, most: number][] = [
  [/^(?:GMT|BST|UTC|CE)/, -1, 3],
  [/^E/, 4, 8],
  [/^[CMP]/, 5, 11],
];
const AT_HOUR = /\b(?:at|from|to|until|till|by) /i;

function isTimeZoneShift(lost: Quantity, source: Facts, instead: Quantity, { language }: Facts): boolean {
  const zone = TIME_ZONE.exec(source.passage.prose.slice(lost.end, lost.end + 12))?.[1] ?? '';
  const [, least, most] = HOURS_AHEAD.find(([zones]) => zones.test(zone)) ?? [];
  if (least === undefined || !DEFAULT_LANGUAGE_CODES.includes(language)) return true;
  const shift = (instead.value - lost.value - least + 48) % (instead.clock === 'stated' ? 24 : 12);
  return areEqual(shift + 1, Math.round(shift) + 1) && Math.round(shift) <= most! - least;
}

function areTransposed({ digits: one = '' }: Quantity, { digits: other = '' }: Quantity): boolean {
  const sorted = (digits: string): string => digits.split('').toSorted().join('');
  return /^\d\d+$/.test(one) && sorted(one) === sorted(other);
}

/** "The last six" of twenty miles are miles too, and may be converted. */
export function isMeasuredAlike(bare: Quantity, instead: Quantity, source: Facts): boolean {
  const measures = source.quantities.filter(({ units, end }) => units.length > 0 && Math.abs(end - bare.start) < 60);
  return bare.units.length === 0 && measures.some(({ units }) => isConversion(inUnits(bare, units), instead));
}

function secondsOf({ value, units, rangeUnits }: Quantity): number {
  return value * UNITS[(rangeUnits ?? units)[0]!][1];
}

/** Expressions are read only in English, so another source's hour, fifth or dozen is known by what it comes to. */
function mayRestate(lost: Quantity, source: Facts, instead: Quantity): boolean {
  const has = (value: number): boolean =>
    source.quantities.some((one) => one.value === value && Math.abs(one.start - lost.start) < 12);
  const isHour = [lost, instead].some(({ clock, units }) => clock || units[0] === 'hour');
  return (
    (isHour && !(lost.clock && instead.clock) && Math.abs(instead.value - lost.value) === 12) ||
    (isHour && has(0.5) && Math.abs((instead.value % 12) - lost.value) < 1) ||
    (kindOf(instead) === 'share' && !lost.digits && Math.abs(100 / lost.value - instead.value) < 1) ||
    (has(12) && instead.value === 12 * lost.value)
  );
}

function contradictsLocal(lost: Quantity, source: Facts, instead: Quantity, target: Facts): boolean {
  // No conversion turns 412 into 421, or 50p into 58 pence.
  if (areTransposed(lost, instead) || /^ (?:de )?pen/.test(target.passage.prose.slice(instead.end, instead.end + 7)))
    return true;
  return lost.clock !== undefined && !isTimeZoneShift(lost, source, instead, target);
}

function contradictsSaying(lost: Quantity, instead: Quantity, target: Facts): boolean {
  const [kind, otherKind] = [kindOf(lost), kindOf(instead)];
  // "The last 16" is an eighth of a final.
  if (FRACTION.test(around(target, instead, 3)) || (!kind && lost.value === 2 * instead.value)) return false;
  if (kind === 'time' && !lost.units.some((unit) => instead.units.includes(unit)))
    return lost.value === instead.value || (otherKind === 'time' && secondsOf(instead) > secondsOf(lost));
  // 18 months may be a year and six months.
  if (lost.units[0] === 'month' && instead.value === lost.value - 12)
    return countMentions(target.passage.prose, ['year'], target.language) === 0;
  if (!lost.digits && !kind) return false;
  return kind === otherKind && (kind !== undefined || instead.form === 'figure');
}

/** Whether two different numbers count the same thing in the same way, so that one of them must be wrong. */
export function contradicts(lost: Quantity, source: Facts, instead: Quantity, target: Facts): boolean {
  const leeway = leewayOf(lost, source, target);
  const [kind, otherKind] = [kindOf(lost), kindOf(instead)];
  if (source.language !== 'en' && mayRestate(lost, source, instead)) return false;
  // Someone who dies at 91 does so in their 92nd year.
  if (
    instead.value === lost.value + 1 &&
    /\b(?:died|dies)\b/i.test(around(source, lost, 12)) &&
    /\d\. /.test(around(target, instead, 2))
  )
    return false;
  if (leeway === 'local') return contradictsLocal(lost, source, instead, target);
  if (leeway === 'saying') return contradictsSaying(lost, instead, target);
  if (lost.isWorkedOut) return instead.form === 'figure' || lost.value === instead.value;
  if (leeway === 'part') {
    if (FRACTION.test(around(source, lost, 3))) return FRACTION.test(around(target, instead, 3));
    const isCount = Number.isInteger(instead.value) && instead.value <= Math.max(12, 2 * lost.value);
    return isCount && (lost.digits ? instead.form === 'figure' && kind === otherKind : !instead.digits);
  }
  if (kind || lost.clock) return true;
  if (isMeasuredAlike(lost, instead, source) || instead.parts?.includes(lost.value)) return false;
  // "Dinner at seven" and "bake at 350" leave their units to the reader.
  if (
    AT_HOUR.test(around(source, lost, 7).replaceAll('-', ' ')) &&
    lost.value <= 12 &&
    instead.value === lost.value + 12
  )
    return false;
  return otherKind !== 'temperature' || lost.value < 32 || !isConversion(inUnits(lost, ['fahrenheit']), instead, true);
}
