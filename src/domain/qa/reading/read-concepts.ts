import { byLanguage, entriesOf, folded, indexStems, plainForm, stemsAt } from '../facts/stems';
import { CALENDAR_WORDS } from '../lexicon/calendar-words';
import { conceptsIn } from '../lexicon/concepts';
import { NUMBER_WORDS } from '../lexicon/number-words';

export interface Concepts {
  /** What the word most likely means. */
  likely: number[];
  /** All that it may mean, in its parts too. */
  possible: number[];
  isGrammar: boolean;
}

/** Concepts are numbered from 0 to below this. */
export const CONCEPT_COUNT = 512;

const COUNTS = ['2', '3', '4', '5', '6', '7', '8', '9', '10', '100', '1e3', '1e6', '1e9'];
const ENGLISH_ENDING = /^(?:e?s|e?d|e|y|.?(?:ing|ed|ers?|est|ly|ies)|al|ful|ness|ern|th)?$/;

const lexiconOf = byLanguage((language) => {
  const { grammar, content } = conceptsIn(language);
  const numbers = entriesOf(NUMBER_WORDS[language] ?? '');
  const counts = COUNTS.map((count) =>
    numbers.filter(([label]) => label.replace('x', '') === count).map(([, form]) => form),
  );
  const calendar = CALENDAR_WORDS[language]?.split(' ').map((forms) => forms.split('/')) ?? [];
  const wholeWords = new Map<string, number[]>();
  const stems: [string, number][] = [];
  for (const [concept, forms] of [...grammar, ...content, ...counts, ...calendar].entries()) {
    for (const form of forms) {
      const plain = plainForm(form.replace(/[~-]/g, ''), language);
      if (concept >= grammar.length || form.endsWith('-')) stems.push([folded(plain), concept]);
      else wholeWords.set(plain, [...(wholeWords.get(plain) ?? []), concept]);
    }
  }
  return { wholeWords, stems: indexStems(stems), grammarCount: grammar.length };
});

/** Looks a word up by its stems. The shorter a stem, the shorter the ending that it may take. */
export function readConcepts(written: string, language: string): Concepts {
  const { wholeWords, stems, grammarCount } = lexiconOf(language);
  const plain = plainForm(written, language);
  const word = folded(plain);
  const whole = wholeWords.get(plain);
  const possible = whole?.slice() ?? [];
  let likely = whole ?? [];
  for (const { length, meanings: concepts } of stemsAt(stems, word, 0)) {
    const ending = word.length - length;
    if (language === 'en' ? length <= 4 && !ENGLISH_ENDING.test(word.slice(length)) : length <= 2 && ending > 3)
      continue;
    possible.push(...concepts);
    if (!whole && (length > 3 || ending <= (length === 3 ? 3 : 0))) likely = concepts;
  }
  // Other languages put prefixes and whole words before a stem.
  for (let from = 2; language !== 'en' && from <= word.length - 4; from++) {
    for (const { meanings } of stemsAt(stems, word, from, 4)) possible.push(...meanings);
  }
  return { likely, possible, isGrammar: likely.some((concept) => concept < grammarCount) };
}
