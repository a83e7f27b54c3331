import { type Unit, UNITS } from '../lexicon/unit-words';
import { isStated, type Quantity, quantityOf } from './quantity';

/** Numbers that come to one amount, such as "two hours and 50 minutes". A translation may keep them or work them out. */
export interface Expression {
  members: Quantity[];
  whole: Quantity;
}

/** Reads the expression that begins with a number, given those that follow and the text. */
type Reader = (numbers: [Quantity, Quantity?, Quantity?], prose: string) => Expression | undefined;

/** In characters, between the numbers of a sum. */
const WIDEST_GAP = 14;
const DENOMINATOR = /^[ -](?:third|quarter|fifth|sixth|seventh|eighth|ninth|tenth)s?\b/i;
const RATIO = /^[ -](?:\p{L}+ )?(?:in|out of)(?: every)?[ -]$/u;
const MULTIPLES: Record<string, number> = { dozen: 12, score: 20, grand: 1000 };

function expressionOf(members: Quantity[], value: number, units: Unit[], more?: Partial<Quantity>): Expression {
  const form = members.some(({ digits }) => digits) ? 'figure' : 'word';
  const whole = quantityOf(members[0]!.start, members.at(-1)!.end, value, form, [], units);
  return { members, whole: Object.assign(whole, { isWorkedOut: true }, more) };
}

const gapBetween = (one: Quantity, next: Quantity, prose: string): string =>
  prose.slice(one.end, Math.min(next.start, one.end + 40));

/** "An hour and 20 minutes", or "3 milioni e 800mila". */
const readSum: Reader = ([one, next]) => {
  if (!next || !isStated(next) || next.start - one.end > WIDEST_GAP) return undefined;
  if (one.value >= 1e6 && next.value >= 1e3 && next.value < 1e6 && one.unscaled && next.start - one.end <= 3)
    return expressionOf([one, next], one.value + next.value, next.units);
  const [large, small] = [one.units[0], next.units[0]];
  if (!large || !small || UNITS[large][0] !== 'time' || UNITS[small][0] !== 'time') return undefined;
  const factor = Math.round(UNITS[large][1] / UNITS[small][1]);
  if (next.value >= factor || factor > 60) return undefined;
  return expressionOf([one, next], one.value * factor + next.value, [small]);
};

/** "Four and a half years", or "sedm a půl miliardy". */
const readHalf: Reader = ([one, next, last], prose) => {
  if (next && /^half/i.test(prose.slice(next.start, next.end)) && !/and[ -]a[ -]$/.test(gapBetween(one, next, prose)))
    return undefined;
  if (next?.value !== 0.5 || next.start - one.end > WIDEST_GAP || one.value % 1 !== 0) return undefined;
  if (one.value >= 100 && !isStated(one)) return expressionOf([one, next], 1.5 * one.value, next.units);
  if (!isStated(one) && (one.value !== 1 || one.units.length === 0)) return undefined;
  if (last && last.value >= 1e3 && last.start === next.end + 1 && !isStated(last))
    return expressionOf([one, next, last], (one.value + 0.5) * last.value, last.units);
  return expressionOf([one, next], one.value + 0.5, one.units.length > 0 ? one.units : next.units);
};

/** "Half past seven", "a quarter to five", "ten past two" or "half five". */
const readTime: Reader = ([one, next], prose) => {
  if (!next || next.value < 1 || next.value > 12 || next.units.length > 0) return undefined;
  const gap = gapBetween(one, next, prose).replaceAll('-', ' ');
  const minutes = one.value === 0.5 ? 30 : one.also.includes(0.25) ? 15 : one.value;
  const isPast = gap === ' past ' || (gap === ' ' && minutes === 30 && isStated(next));
  // "Five to ten" is a range.
  const isTo =
    gap === ' to ' &&
    !one.digits &&
    minutes > next.value &&
    /\b(?:at|quarter) /.test(prose.slice(Math.max(0, one.start - 8), next.start));
  if ((!isPast && !isTo) || minutes % 5 !== 0 || minutes > 30) return undefined;
  const parts = isPast ? [next.value, minutes] : [next.value - 1, 60 - minutes];
  return expressionOf([one, next], parts[0]! + parts[1]! / 100, [], { clock: 'implied', parts });
};

/** "Two-thirds", "a fifth", "one voter in five" or "nine out of ten". */
const readShare: Reader = ([one, next], prose) => {
  if (!next || one.value >= next.value || one.value % 1 !== 0 || one.units.length + next.units.length > 0)
    return undefined;
  const isRatio = isStated(next) && RATIO.test(gapBetween(one, next, prose)) && next.value <= 100;
  const isFraction =
    DENOMINATOR.test(prose.slice(one.end, one.end + 12)) &&
    (one.value > 1 || /^(?: of\b|[.,;])/.test(prose.slice(next.end, next.end + 4)));
  return isRatio || isFraction ? expressionOf([one, next], (100 * one.value) / next.value, ['percent']) : undefined;
};

/** "Three dozen", or "twelve grand". */
const readMultiple: Reader = ([one, next], prose) => {
  const [words, name] =
    /^ (dozen|score|grand)\b(?! [a-z]*(?:slam|prix|jur|final|tour))/.exec(prose.slice(one.end, one.end + 20)) ?? [];
  if (!words || (!isStated(one) && one.value > 1)) return undefined;
  const members = next && next.start === one.end + 1 ? [one, next] : [one];
  return expressionOf(members, one.value * MULTIPLES[name!]!, [], { end: one.end + words.length });
};

const ANY_LANGUAGE = [readSum, readHalf];
const ENGLISH = [...ANY_LANGUAGE, readTime, readShare, readMultiple];

export function readExpressions(quantities: readonly Quantity[], prose: string, language: string): Expression[] {
  const sorted = quantities.toSorted((a, b) => a.start - b.start);
  const expressions: Expression[] = [];
  for (const [at, one] of sorted.entries()) {
    if (expressions.at(-1)?.members.includes(one)) continue;
    // The "a" of "and a half" stands between.
    const next = at + (sorted[at + 1]?.value === 1 && sorted[at + 2]?.value === 0.5 ? 2 : 1);
    if (language !== 'en' && !(sorted[next] && sorted[next].start - one.end <= WIDEST_GAP)) continue;
    const numbers: Parameters<Reader>[0] = [one, sorted[next], sorted[next + 1]];
    for (const read of language === 'en' ? ENGLISH : ANY_LANGUAGE) {
      const expression = read(numbers, prose);
      if (expression && expressions.push(expression)) break;
    }
  }
  return expressions;
}
