import type { Facts, Span } from './read-facts';
import { type Part, partsIn, valueOf } from './read-number-words';
import { byLanguage, folded, indexStems, plainForm, stemsAt } from './stems';

const MOST_PARTS = 6;
const MOST_WORDS = 5;
/** Letters that may join two parts: an ending, a linking vowel or an "and". */
const LONGEST_LINK = 5;
const MOST_SEARCHED = 2000;

/** A part may lose its last letter in a compound. */
const looseStems = byLanguage((language) =>
  indexStems(
    partsIn(language).flatMap(([form, part]) => {
      const stem = folded(form);
      const forms = stem.length > 3 || /^..[aeiouyο]$/.test(stem) ? [stem, stem.slice(0, -1)] : [stem];
      return Number.isInteger(part.value) && stem.length > 1 ? forms.map((one) => [one, part] as const) : [];
    }),
  ),
);

/** Where in `text` the parts that come to `value` end. */
function endOfSpelling(
  text: string,
  from: number,
  before: Part[],
  value: number,
  language: string,
): number | undefined {
  for (const { length, meanings } of stemsAt(looseStems(language), text, from)) {
    for (const part of meanings.filter((meaning) => meaning.value <= value)) {
      const [parts, end] = [[...before, part], from + length];
      if (valueOf(parts) === value && (parts.length > 1 || length > 3)) return end;
      // Irish puts the noun inside the number: "naoi mbliana déag".
      const longest = parts.length === MOST_PARTS ? -1 : language === 'ga' ? 12 : LONGEST_LINK;
      for (let link = 0; link <= longest; link++) {
        if (link > 2 && text[end + link - 1] !== ' ') continue;
        const found = endOfSpelling(text, end + link, parts, value, language);
        if (found) return found;
      }
    }
  }
  return undefined;
}

/**
 * Where a block spells a given number, in any inflection or compound. This is too lenient to say what a word means, or
 * to look for a number up to ten, whose stem begins too many other words.
 */
export function* findSpelt(value: number, { passage, language }: Facts): Iterable<Span> {
  const { words, prose } = passage;
  if (!Number.isInteger(value) || value <= 10 || words.length > MOST_SEARCHED) return;
  const forms = words.map(({ start, end }) => folded(plainForm(prose.slice(start, end), language)));
  for (const [at, { start }] of words.entries()) {
    if (!looseStems(language).next.has(forms[at]!.charCodeAt(0))) continue;
    const text = forms.slice(at, at + MOST_WORDS).join(' ');
    const end = endOfSpelling(text, 0, [], value, language);
    if (end) yield { start, end: words[at + text.slice(0, end).split(' ').length - 1]!.end };
  }
}
