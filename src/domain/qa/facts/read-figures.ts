import { UNITS } from '../lexicon/unit-words';
import { type Quantity, quantityOf } from './quantity';
import { IDEOGRAPH_SCALES, readNumberWord } from './read-number-words';
import { isSquareAt, unitAfter, unitBefore, unitsNamedBy } from './read-units';
import { byLanguage } from './stems';

const FIGURE =
  /\d{1,2} ?[hu] ?[0-5]\d(?!\d)|\d{1,3}(?:[ \u00A0\u202F\u2009]\d{3})+(?!\d)(?:[.,]\d+)?|\d+,\d(?=:)|\d+(?:(?:[.,'’]|:(?=\d\d))\d+)*/g;
const GROUPED = /^[1-9]\d{0,2}([.,'’\s])(?:\d{2,3}\1)*\d{3}(?:(?!\1)[.,](\d+))?$/;
const TIME = /^([01]?\d|2[0-4])(?::| ?[hu] ?)([0-5]\d)$/;
const HALF_OF_DAY = /^\s?(?:([ap])\.\s?m\b\.?|([πμ])\.μ\.?)/i;
const SCALE_WORD = /^(?:\s?(?:de |-il |-))?\s?(\p{L}+)/u;
const SCALE_LETTERS: Record<string, number> = { k: 1e3, K: 1e3, m: 1e6, M: 1e6, b: 1e9, B: 1e9 };
const RANGE = /^\s?(?:[-–—/]|\p{L}{1,4} )\s?$/u;
const ANY_DIGIT = /[\d\u0660-\u0669\u06F0-\u06F9\u0966-\u096F\u09E6-\u09EF\u0E50-\u0E59\uFF10-\uFF19]/;
const FRACTIONS: Record<string, number> = { '½': 0.5, '¼': 0.25, '¾': 0.75 };
const ZEROS = [0x660, 0x6f0, 0x966, 0x9e6, 0xe50, 0xff10];

const decimalMark = byLanguage((language) => (new Intl.NumberFormat(language).format(1.5).includes(',') ? ',' : '.'));

function withAsciiDigits(prose: string): string {
  return prose.replace(
    /[\u0660-\u0669\u06F0-\u06F9\u0966-\u096F\u09E6-\u09EF\u0E50-\u0E59\uFF10-\uFF19٫٬]/g,
    (digit) => {
      if (digit === '٫' || digit === '٬') return digit === '٫' ? '.' : ',';
      return String(digit.charCodeAt(0) - ZEROS.findLast((zero) => zero <= digit.charCodeAt(0))!);
    },
  );
}

function readDigits(
  digits: string,
  after: string,
  language: string,
): Pick<Quantity, 'value' | 'also' | 'parts' | 'clock'> {
  if (/^\d+$/.test(digits)) return { value: Number(digits), also: [] };
  const groups = digits.split(/\D+/);
  const parts = groups.map(Number);
  if (TIME.test(digits))
    return {
      value: parts[0]! + parts[1]! / 100,
      also: [],
      parts,
      clock: digits.startsWith('0') ? 'stated' : 'implied',
    };
  const decimal = Number(groups.join('.'));
  const [isGrouped, separator, fraction] = GROUPED.exec(digits) ?? [];
  if (isGrouped) {
    const value = Number(fraction ? `${groups.slice(0, -1).join('')}.${fraction}` : groups.join(''));
    if (groups.length === 2 && separator === decimalMark(language)) return { value: decimal, also: [value] };
    return { value, also: [], parts: /^[^0]*\s[1-9]\d\d$/.test(digits) ? parts : undefined };
  }
  if (groups.length === 2 && !digits.includes(':')) {
    return {
      value: decimal,
      also: [],
      parts: digits.includes('.') && /^\.(?:$|\s?[\p{Ll}\d,)])/u.test(after) ? parts : undefined,
    };
  }
  const isVersion =
    /^[\d.]+$/.test(digits) && !/^\d\d?\.\d\d?\.\d{4}$|^\d{4}\.\d\d?\.\d\d?$|^\d\d\.\d\d\.\d\d$/.test(digits);
  return { value: NaN, also: [], parts: isVersion ? undefined : parts };
}

/** Takes in "million", "mil millones", "bn" or "万". */
function addScale(quantity: Quantity, prose: string, language: string): void {
  const scaleBy = (factor: number, length: number): void => {
    quantity.unscaled ??= quantity.value;
    quantity.value = Number((quantity.value * factor).toPrecision(14));
    quantity.also = quantity.also.map((value) => value * factor);
    quantity.end += length;
  };
  for (let turn = 0; turn < 2; turn++) {
    const rest = prose.slice(quantity.end, quantity.end + 30);
    const ideograph = IDEOGRAPH_SCALES[(language === 'ko' ? rest : rest.trimStart())[0] ?? ''];
    const [whole = '', word = ''] = SCALE_WORD.exec(rest) ?? [];
    const { parts = [], form } = readNumberWord(word, language) ?? {};
    const scale =
      parts[0]?.multiplies &&
      !parts[0].isHint &&
      (form === 'word' || ((form !== 'hint' || parts[0].value > 1e3) && unitsNamedBy(word, language).length === 0)) &&
      !/^mil+i[lmgs]/i.test(word)
        ? parts[0].value
        : 0;
    const isMoney = (): boolean | undefined =>
      quantity.units.length > 0 ||
      unitAfter(prose, quantity.end + whole.length, language)?.units.some((unit) => UNITS[unit][0] === 'money');
    if (ideograph) scaleBy(ideograph, rest.length - rest.trimStart().length + 1);
    else if (scale >= 1e3) {
      const [before, units] = [quantity.value, unitsNamedBy(word, language)];
      scaleBy(scale, whole.length + Number(word.length <= 5 && rest[whole.length] === '.'));
      // "Mil" is a thousand or a million, and also a mile.
      if (units.length > 0) Object.assign(quantity, { also: [before], units });
    } else if (/^['’]\p{L}{2}/u.test(rest.slice(whole.length))) break;
    else if (SCALE_LETTERS[word] && isMoney()) scaleBy(SCALE_LETTERS[word], whole.length);
    else {
      if (SCALE_LETTERS[word]) quantity.also.push(quantity.value * SCALE_LETTERS[word]);
      break;
    }
  }
}

function addTimeOfDay(quantity: Quantity, after: string, language: string): void {
  // German's "am" is a preposition.
  const undotted = language === 'de' ? /^([ap])m\b/ : /^\s?([ap])m\b/i;
  const [whole, latin, greek] = HALF_OF_DAY.exec(after) ?? undotted.exec(after) ?? [];
  if (!whole || quantity.value >= 13) return;
  const isAfternoon = /[pμ]/i.test(latin ?? greek!);
  if (quantity.digits!.includes('.')) quantity.parts = quantity.digits!.split('.').map(Number);
  quantity.value = Number(((quantity.value % 12) + (isAfternoon ? 12 : 0)).toFixed(2));
  Object.assign(quantity, { clock: 'stated', end: quantity.end + whole.length });
}

function readFigure(prose: string, digits: string, at: number, language: string): Quantity {
  const end = at + digits.length;
  const after = prose.slice(end, end + 12);
  const sign = unitBefore(prose, at, language);
  const { value, also, parts, clock } = readDigits(digits, after, language);
  const quantity = quantityOf(sign?.start ?? at, end, value, 'figure', also, sign?.units ?? []);
  [quantity.digits, quantity.parts, quantity.clock] = [digits, parts, clock];
  if (digits.length === 2 && /[-–/'’]/.test(prose[at - 1] ?? ''))
    quantity.also.push(
      ...[1900, 2000, 100 * Number(/(\d\d)\d\d.$/.exec(prose.slice(Math.max(0, at - 5), at))?.[1])].map(
        (century) => century + value,
      ),
    );
  if (/(?:^|\s)\.$/.test(prose.slice(Math.max(0, at - 2), at))) quantity.also.push(Number(`0.${digits}`));
  if (language === 'en' && /^\w\w[ -]centur/i.test(after))
    return Object.assign(quantity, { era: 'century' } satisfies Partial<Quantity>);
  // "The 80s" may be temperatures too.
  if (language === 'en' && digits.endsWith('0') && /^['’]?s\b/.test(after))
    return Object.assign(quantity, {
      era: 'decade',
      rangeUnits: ['fahrenheit'],
      also: [3, 6, 9].map((more) => quantity.value + more),
    } satisfies Partial<Quantity>);
  // "21st" is an ordinal, but "17st" is a weight and "7in" a length.
  if (language === 'en' && /^(?:st|in)\b/.test(after) && !/(?<!1)1st/.test(digits + after.slice(0, 2)))
    return Object.assign(quantity, {
      units: [after[0] === 's' ? 'stone' : 'inch'],
      end: end + 2,
    } satisfies Partial<Quantity>);
  if (FRACTIONS[after[0]!])
    [quantity.value, quantity.digits, quantity.end] = [value + FRACTIONS[after[0]!]!, digits + after[0], end + 1];
  if (language === 'en' && /\bmile $/.test(prose.slice(Math.max(0, at - 6), at)))
    return Object.assign(quantity, { units: ['mile'] } satisfies Partial<Quantity>);
  addTimeOfDay(quantity, after, language);
  if (quantity.clock) return quantity;
  addScale(quantity, prose, language);
  const unit = sign ? undefined : unitAfter(prose, quantity.end, language);
  if (unit) [quantity.units, quantity.end] = [unit.units, unit.end];
  quantity.isSquare = isSquareAt(prose, end);
  return quantity;
}

/** What the second part of "6 feet 2" or "7lb 8oz" adds to the first, in the first's unit. */
function shareOf(part: Quantity, whole: Quantity): number {
  if (whole.units.includes('foot')) return part.value / 12;
  if (whole.units.includes('stone')) return part.value / 14;
  return whole.units.includes('lb') && part.units.includes('oz') ? part.value / 16 : NaN;
}

/** The numbers that a text writes in digits, with their scales and units. */
export function readFigures(written: string, language: string): Quantity[] {
  if (!ANY_DIGIT.test(written)) return [];
  const prose = withAsciiDigits(written);
  const figures: Quantity[] = [];
  for (const { 0: digits, index } of prose.matchAll(FIGURE)) {
    const figure = readFigure(prose, digits, index, language);
    const last = figures.at(-1);
    const gap = last ? prose.slice(last.end, Math.min(figure.start, last.end + 9)) : '';
    const share = last ? shareOf(figure, last) : NaN;
    if (last && /^[\s-]*$/.test(gap) && share < 1) {
      last.also.push(last.value + share);
      figure.form = 'hint';
    } else if (last?.units[0] === 'm' && gap === ' ' && last.value <= 2 && /^\d\d$/.test(digits)) {
      // "1 metre 70".
      last.value += figure.value / 100;
      figure.form = 'hint';
    } else if (last && RANGE.test(gap) && last.value < (figure.unscaled ?? figure.value)) {
      // In "2 to 3 miles", the first number shares the second's unit.
      if (figure.clock) last.also.push(last.value + 12);
      if (last.units.length === 0) last.rangeUnits = figure.units;
    }
    if (
      last &&
      last.units.length + figure.units.length > 0 &&
      /^[^\d(]{0,8}\([^\d)]{0,8}$/.test(prose.slice(last.end, Math.min(figure.start, last.end + 18)))
    )
      [last.twin, figure.twin] = [figure, last];
    figures.push(figure);
  }
  // A list names its scale once: "A had 3.1, B 2.9 and C 2.5 million".
  for (const [at, figure] of figures.entries()) {
    const next = figures[at + 1];
    const opensRange = next && next.start - figure.end <= 5 && next.units[0] === figure.units[0];
    if (figure.unscaled || (figure.units.length > 0 && !opensRange)) continue;
    const scaled = figures
      .slice(Math.max(0, at - 4), at + 5)
      .find((other) => other.unscaled && Math.abs(other.start - figure.start) < 100);
    if (scaled) figure.also.push((figure.value * scaled.value) / scaled.unscaled!);
  }
  return figures;
}
