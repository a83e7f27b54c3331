import { DEFAULT_LANGUAGE_CODES } from '@/domain/languages';
import { type Unit, UNITS } from '../lexicon/unit-words';
import { isConversion } from './convert';
import { areEqual, type Quantity } from './quantity';
import type { Facts } from './read-facts';

/**
 * How far a faithful translation may depart from a number. A `local` one is on a scale that other countries do not use,
 * so any number may stand for it. A `part` belongs to a longer expression, which may be worked out. A `saying` may go
 * unsaid.
 */
export type Leeway = 'local' | 'part' | 'saying';

const LOCAL_SCALE =
  /^(?:[ -]?[\d/½¼¾⅓⅔]+){0,2}(?:st|nd|rd|th)?[ -]?(cup|stick|t[bs]sp|tbs|tsp|teaspoon|tablespoon|pint|quart(?!er)|fl|fluid|barrel|bushel|knot|nautical|furlong|psi|mpg|btu|hp|horsepower|basis point|bp|p|pence|cent|floor|grade|grader|form)s?\b/i;
const LOCAL_LABEL = /\b(?:sizes?|grades?|gas mark|Year) $/;
const TIME_ZONE = /^,? \(?([ECMP][SD]?T|GMT|BST|UTC|CES?T|AE[SD]T|Eastern|Pacific)\b/;
/** The fewest and most hours that the default languages' countries are ahead of a time zone. */
const HOURS_AHEAD: [zone: RegExp, least: number, most: number][] = [
  [/^(?:GMT|BST|UTC|CE)/, -1, 3],
  [/^E/, 4, 8],
  [/^[CMP]/, 5, 11],
];
const PART_AFTER =
  /^(?:[ -](?:dozen|score|third|quarter|fifth|eighth|tenth|century|figure|digit|(?:\w+ )?out of|o['’]clock|thirty)s?\b|\s?[½¼¾⅓⅔]| \d\/\d)/i;
const PART_BEFORE =
  /\b(?:(?:one|two|three|four|six|seven|eight|nine|\d) in(?: every)?|(?:one|two|three|four|five|six|seven|eight|nine|\d)(?: \w+)? out of(?: every)?|past|quarter to) $/i;
const FRACTION = /(?<![\d/])[1-7]\/[2-8](?![\d/])/;
const FEET_AND_INCHES = /^[4-7]['’]\d\d?$/;
const IN_NAME = /(?:\p{Lu}\p{L}*-?|\dx|\b(?:No\.?|Number) ?|\b(?:last|round of) )$/u;
const AT_HOUR = /\b(?:at|from|to|until|till|by) /i;
const SAYING =
  /24\/7|24-7|50[-/]50|20\/20|9-to-5|\dx\d|(?:180|360)[ -]degree|(?:11|eleven)th[ -]hour|catch-22|fifty-fifty|nine-to-five|cloud nine/i;
const EMERGENCY = /^(?:911|999)$/;

/** Amounts that a language may have a word for: a half-year, a day and night, "entirely". */
const SAID_OTHERWISE: Partial<Record<Unit, number[]>> = {
  percent: [100],
  second: [30, 60, 90],
  minute: [15, 30, 45, 60, 90, 120, 150],
  hour: [24, 36, 48, 72],
  day: [7],
  month: [6, 12, 18],
  year: [25, 50, 100],
};

function around({ passage: { prose } }: Facts, { start, end }: Quantity, reach: number): string {
  return prose.slice(Math.max(0, start - reach), end + reach);
}

export function kindOf({ units, rangeUnits }: Quantity): string | undefined {
  const [unit] = rangeUnits ?? units;
  return unit && UNITS[unit][0];
}

export function leewayOf(quantity: Quantity, source: Facts, target: Facts): Leeway | undefined {
  const { start, end, value, units, digits = '' } = quantity;
  const { prose } = source.passage;
  const [before, after] = [prose.slice(Math.max(0, start - 20), start), prose.slice(end, end + 24)];
  if (quantity.isWorkedOut) return 'part';
  if (units.some((unit) => SAID_OTHERWISE[unit]?.includes(value))) return 'saying';
  if (source.language === 'en') {
    const scale = (quantity.clock ? TIME_ZONE : LOCAL_SCALE).exec(after)?.[1];
    // A translation that keeps the scale's name has not converted the number.
    const isKept = scale && scale.length > 1 && target.passage.prose.split(/\P{L}+/u).includes(scale);
    if (
      (scale && !isKept) ||
      LOCAL_LABEL.test(before) ||
      (EMERGENCY.test(digits) && /call|dial|r[ai]ng|phon/.test(prose)) ||
      FEET_AND_INCHES.test(digits)
    )
      return 'local';
    if (
      (units.length === 0 && PART_AFTER.test(after)) ||
      /^[ -]and[ -]a[ -]half/.test(after) ||
      PART_BEFORE.test(before)
    )
      return 'part';
    if (digits && units.length === 0 && value < 1000 && IN_NAME.test(before)) return 'saying';
  }
  if (value < 9 && FRACTION.test(around(source, quantity, 3))) return 'part';
  return SAYING.test(around(source, quantity, 10)) ? 'saying' : undefined;
}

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
  return bare.units.length === 0 && measures.some(({ units }) => isConversion({ ...bare, units }, instead));
}

/** Whether two different numbers count the same thing in the same way, so that one of them must be wrong. */
export function contradicts(lost: Quantity, source: Facts, instead: Quantity, target: Facts): boolean {
  const leeway = leewayOf(lost, source, target);
  const [kind, otherKind] = [kindOf(lost), kindOf(instead)];
  // No conversion turns 412 into 421, or 50p into 58 pence.
  if (
    leeway === 'local' &&
    (areTransposed(lost, instead) || /^ (?:de )?pen/.test(target.passage.prose.slice(instead.end, instead.end + 7)))
  )
    return true;
  if (leeway === 'local') return lost.clock !== undefined && !isTimeZoneShift(lost, source, instead, target);
  // "The last 16" is an eighth of a final.
  if (leeway === 'saying' && (FRACTION.test(around(target, instead, 3)) || (!kind && lost.value === 2 * instead.value)))
    return false;
  // 18 months may be a year and six months.
  if (leeway === 'saying' && kind === 'time' && !lost.units.some((unit) => instead.units.includes(unit)))
    return lost.value === instead.value;
  if (leeway === 'saying' && lost.units[0] === 'month' && instead.value === lost.value - 12) return false;
  if (leeway === 'saying' && !lost.digits && !kind) return false;
  if (leeway === 'saying') return kind === otherKind && (kind !== undefined || instead.form === 'figure');
  if (lost.isWorkedOut) return instead.form === 'figure';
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
  return (
    otherKind !== 'temperature' || lost.value < 32 || !isConversion({ ...lost, units: ['fahrenheit'] }, instead, true)
  );
}
