import type { Unit } from '../lexicon/unit-words';
import type { Quantity } from './quantity';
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
export const TIME_ZONE = /^,? \(?([ECMP][SD]?T|GMT|BST|UTC|CES?T|AE[SD]T|Eastern|Pacific)\b/;
const PART_AFTER =
  /^(?:[ -](?:dozen|score|third|quarter|fifth|eighth|tenth|century|figure|digit|(?:\w+ )?out of|o['’]clock|thirty)s?\b|\s?[½¼¾⅓⅔]| \d\/\d)/i;
const PART_BEFORE =
  /\b(?:(?:one|two|three|four|six|seven|eight|nine|\d) in(?: every)?|(?:one|two|three|four|five|six|seven|eight|nine|\d)(?: \w+)? out of(?: every)?|past|quarter to) $/i;
export const FRACTION = /(?<![\d/])[1-7]\/[2-8](?![\d/])/;
const FEET_AND_INCHES = /^[4-7]['’]\d\d?$/;
const IN_NAME = /(?:\p{Lu}\p{L}*-?|\dx|\b(?:No\.?|Number) ?|\b(?:last|round of) )$/u;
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

export function around({ passage: { prose } }: Facts, { start, end }: Quantity, reach: number): string {
  return prose.slice(Math.max(0, start - reach), end + reach);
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
    if (!digits && before.endsWith('last ') && /^(?:$|[.,]| (?:of|in|at|with|after)\b)/.test(after)) return 'saying';
  }
  if (value < 9 && FRACTION.test(around(source, quantity, 3))) return 'part';
  return SAYING.test(around(source, quantity, 10)) ? 'saying' : undefined;
}
