import { NUMBER_WORDS, SHORT_SCALES } from '../lexicon/number-words';
import type { Passage } from '../reading/read-document';
import { bitOf, type Word } from '../reading/read-words';
import { type Quantity, quantityOf } from './quantity';
import { isSquareAt, unitAfter, unitsNamedBy } from './read-units';
import { byLanguage, entriesOf, indexStems, longestStem, mayHaveStem, plainForm, remembered } from './stems';

export interface Part {
  /** NaN for a part that only joins others. */
  value: number;
  multiplies: boolean;
  isHint: boolean;
}

interface NumberWord {
  parts: Part[];
  form: Quantity['form'];
  also: number[];
  /** What follows the number in the same word, such as the "jährig" of "dreijährig". */
  rest: string;
}

const MOST_PARTS = 24;
const ROMAN = /^(X{0,3})(IX|IV|V?I{0,3})(?:e|ème|th)?$/;
const ROMAN_ONES = ['', 'I', 'II', 'III', 'IV', 'V', 'VI', 'VII', 'VIII', 'IX'];

/** The scale words of a language without a list of its own, as the runtime's locale data has them. */
function scaleWords(language: string): [string, string][] {
  const format = new Intl.NumberFormat(language, {
    notation: 'compact',
    compactDisplay: 'long',
    numberingSystem: 'latn',
  });
  return [1e3, 1e6, 1e9, 1e12].flatMap((scale) =>
    [1, 2, 5, 11].flatMap((times): [string, string][] => {
      const [count, word] = format
        .format(times * scale)
        .toLowerCase()
        .split(/\s/);
      return word && count === String(times) ? [[String(scale), word]] : [];
    }),
  );
}

/** A language's forms, each with the part of a number that it stands for. */
export function partsIn(language: string): (readonly [form: string, part: Part])[] {
  return [
    ...(NUMBER_WORDS[language] ? entriesOf(NUMBER_WORDS[language]) : scaleWords(language)),
    ...entriesOf(SHORT_SCALES),
  ].map(([label, form]) => {
    const value = Number(label.replace('x', ''));
    const part = {
      value,
      multiplies: label.startsWith('x') || /^1(?:00|e\d+|000+)$/.test(label),
      isHint: form.startsWith('~'),
    };
    return [plainForm(form.replace('~', ''), language), part] as const;
  });
}

const partStems = byLanguage((language) => indexStems(partsIn(language)));

/** Takes a word such as "einundzwanzig" apart. */
export const readNumberWord = remembered((written, language): NumberWord | undefined => {
  const word = plainForm(written, language);
  const parts: Part[] = [];
  const also: number[] = [];
  let end = 0;
  for (
    let stem = longestStem(partStems(language), word);
    stem;
    stem = longestStem(partStems(language), word, stem.end)
  ) {
    const part = stem.meanings.find((meaning) => !meaning.isHint) ?? stem.meanings[0]!;
    parts.push(part);
    also.push(...stem.meanings.map((meaning) => meaning.value));
    if (!Number.isNaN(part.value)) end = stem.end;
    else if (parts.length === 1)
      return stem.end === word.length ? { parts, form: 'hint', also: [], rest: '' } : undefined;
  }
  while (Number.isNaN(parts.at(-1)?.value)) parts.pop();
  if (parts.length === 0) return undefined;
  const ending = word.length - end;
  // A stem of one or two letters begins too many other words.
  if (end <= 2 && ending > (parts[0]!.value === 1 ? 3 : 8)) return undefined;
  const isHint = parts[0]!.isHint || ending > (end > 3 ? 4 : 0);
  return { parts, also, rest: word.slice(end), form: isHint ? 'hint' : ending > 0 ? 'inflected' : 'word' };
});

/** Adds parts up: a multiplier takes the smaller ones before it, and a ten only the one that it touches. */
export function valueOf(parts: readonly Part[]): number {
  const sums: number[] = [];
  for (const [at, { value, multiplies }] of parts.entries()) {
    // The "ein" of "sechseinhalb" is an article.
    if (Number.isNaN(value) || (value === 1 && at > 0 && parts[at + 1]?.value === 0.5)) continue;
    const isFrenchEighty = value === 20 && parts[at - 1]?.value === 4;
    let taken = 0;
    if (value >= 100 && multiplies) while (sums.at(-1)! < value) taken += sums.pop()!;
    else if ((multiplies || isFrenchEighty) && sums.at(-1)! < 10) taken = sums.pop()!;
    sums.push((taken || 1) * value);
  }
  return sums.reduce((sum, value) => sum + value, 0);
}

/** "Twenty" goes on with "one" and "two" with "hundred", but "two three" is two numbers. */
function goesOn(parts: readonly Part[], next: NumberWord, isJoined: boolean): boolean {
  const { value: part } = parts.findLast((one) => !Number.isNaN(one.value))!;
  // "Dvadeset" ends in a ten, but is twenty.
  const last = part === 10 && valueOf(parts) % 10 === 0 ? valueOf(parts) % 100 : part;
  const { value, multiplies } = next.parts[0]!;
  if (Number.isNaN(parts.at(-1)!.value))
    return next.form !== 'hint' && (last >= 20 ? value < last : value >= 20 && value < 100 && last < 10);
  if (Number.isNaN(value)) return true;
  // "Twenty-third", but not "twenty seconds".
  if (isJoined && next.rest === '' && last >= 20 && last < 100 && value < 10 && Number.isInteger(value)) return true;
  // Irish says "trí déag", but "a ten-day tour" is no eleven.
  const isTeen = value === 10 && last < 10 && !parts.at(-1)!.isHint;
  return (
    next.form !== 'hint' &&
    (multiplies ? value > last : isTeen || (last >= 20 && value < last) || (last === 4 && value === 20))
  );
}

function readRoman(word: string): number {
  const [, tens, ones] = word === 'I' ? [] : (ROMAN.exec(word) ?? []);
  return tens === undefined ? 0 : tens.length * 10 + ROMAN_ONES.indexOf(ones!);
}

/** Chinese and Japanese numerals, which stand inside words and often mean no number. */
function readIdeographs(prose: string): Quantity[] {
  return Array.from(prose.matchAll(/[一二两兩三四五六七八九十百千万萬亿億]{1,16}/g), ({ 0: text, index: start }) => {
    const parts = Array.from(text, (sign) => {
      const scale = IDEOGRAPH_SCALES[sign];
      return {
        value: scale ?? ('一二三四五六七八九'.indexOf(sign) + 1 || 2),
        multiplies: scale !== undefined,
        isHint: true,
      };
    });
    return quantityOf(start, start + text.length, valueOf(parts), 'hint', [], []);
  });
}

export const IDEOGRAPH_SCALES: Record<string, number> = {
  十: 10,
  百: 100,
  千: 1e3,
  万: 1e4,
  萬: 1e4,
  亿: 1e8,
  億: 1e8,
  兆: 1e12,
  천: 1e3,
  만: 1e4,
  억: 1e8,
  조: 1e12,
};

/** The numbers that a block writes in words. `figures` have taken their own scale words already. */
export function readNumberWords({ prose, words }: Passage, language: string, figures: readonly Quantity[]): Quantity[] {
  const quantities = language in NUMBER_WORDS ? [] : readIdeographs(prose);
  let open: { quantity: Quantity; parts: Part[]; end: number } | undefined;
  let figure = 0;
  const stems = partStems(language);
  const mayCount = (word: Word): boolean =>
    (word.isCapital && 'IVX'.includes(prose[word.start]!)) || mayHaveStem(stems, prose, word, language);
  for (const { start, end, isCapital, opensSentence, listedIn } of words.filter(mayCount)) {
    while (figures[figure] && figures[figure]!.end <= start) figure++;
    const written = prose.slice(start, end);
    const word = start >= (figures[figure]?.start ?? Infinity) ? undefined : readNumberWord(written, language);
    if (
      word &&
      open &&
      open.parts.length < MOST_PARTS &&
      /^[ \-‑]$/.test(prose.slice(open.end, start)) &&
      goesOn(open.parts, word, prose[open.end] !== ' ')
    ) {
      open.parts.push(...word.parts);
      open.end = end;
      if (Number.isNaN(word.parts[0]!.value)) continue;
      open.quantity.also.push(open.quantity.value, valueOf(word.parts));
      // "Mil" may be a mile too.
      const isPlain = word.form === 'word' && unitsNamedBy(written, language).length === 0;
      Object.assign(open.quantity, {
        end,
        value: valueOf(open.parts),
        form: open.quantity.form === 'hint' ? 'hint' : isPlain ? 'word' : 'inflected',
      });
      continue;
    }
    open = undefined;
    const roman = readRoman(written);
    if (roman > 0) quantities.push(quantityOf(start, end, roman, 'hint', [], []));
    if (!word || Number.isNaN(word.parts[0]!.value)) continue;
    // Danish "til" is no form of "ti".
    if (listedIn & bitOf(language) && word.rest && end - start - word.rest.length <= 2) continue;
    // A Maltese dual is a number and its unit in one.
    const unit = language === 'mt' && written.endsWith('ejn') ? written : word.rest;
    const units = unit.length > 3 ? unitsNamedBy(unit, language) : [];
    const quantity = quantityOf(start, end, valueOf(word.parts), word.form, [...word.also], units);
    // In "the Four Corners" it is part of a name, but German gives any noun a capital.
    if (isCapital && !opensSentence && language !== 'de') quantity.form = 'hint';
    quantities.push(quantity);
    if (word.form !== 'hint' || quantity.value === 1) open = { quantity, parts: [...word.parts], end };
  }
  for (const [at, quantity] of quantities.entries()) {
    // "One" is an article in most languages, and "thousands" is no count.
    const isVague = quantity.value === 1 || (quantity.value >= 100 && /^10+$/.test(String(quantity.value)));
    const mayHaveUnit = quantity.form !== 'hint' || quantity.value <= 1.5 || quantity.also.includes(0.25);
    if (isVague) quantity.form = 'hint';
    // Half an hour, or half of all.
    if (quantity.value === 0.5) quantity.also.push(30, 50);
    // A quarter of a million, which may have been read as four million.
    if (quantity.value >= 1e6 && quantities.slice(Math.max(0, at - 2), at + 1).some(({ also }) => also.includes(0.25)))
      quantity.also.push(2.5e5, 7.5e5, quantity.value / 4);
    // Half a million, a million and a half, two and a half years.
    const isHalf = ({ value, start }: Quantity): boolean =>
      value % 1 === 0.5 && start !== quantity.start && Math.abs(start - quantity.start) < 16;
    if (quantities.slice(Math.max(0, at - 2), at + 3).some(isHalf))
      quantity.also.push(quantity.value / 2, quantity.value * 1.5, quantity.value + 0.5);
    if (quantity.units.length === 0 && mayHaveUnit)
      quantity.units = unitAfter(prose, quantity.end, language)?.units ?? [];
    quantity.isSquare = quantity.units.length > 0 && isSquareAt(prose, quantity.end);
  }
  return quantities;
}
