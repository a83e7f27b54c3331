import { byLanguage, entriesOf, folded, plainForm } from '../facts/stems';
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

const NONE: number[] = [];
const COUNTS = ['2', '3', '4', '5', '6', '7', '8', '9', '10', '100', '1e3', '1e6', '1e9'];
const ENGLISH_ENDING = /^(?:e?s|e?d|e|y|.?(?:ing|ed|ers?|est|ly|ies)|al|ful|ness|ern|th)?$/;

const LONGEST_STEM = 18;

/** Stems are kept by a hash that grows letter by letter. Trees of so many would take a hundred megabytes. */
function extend(hash: number, word: string, at: number): number {
  return (Math.imul(hash, 2_654_435_761) + word.charCodeAt(at)) & 0x3fffffff;
}

function hashOf(stem: string): number {
  let hash = 0;
  for (let at = 0; at < stem.length; at++) hash = extend(hash, stem, at);
  return hash;
}

const lexiconOf = byLanguage((language) => {
  const { grammar, content } = conceptsIn(language);
  const numbers = entriesOf(NUMBER_WORDS[language] ?? '');
  const counts = COUNTS.map((count) =>
    numbers.filter(([label]) => label.replace('x', '') === count).map(([, form]) => form),
  );
  const calendar = CALENDAR_WORDS[language]?.split(' ').map((forms) => forms.split('/')) ?? [];
  const wholeWords = new Map<number, number[]>();
  const stems = new Map<number, number[]>();
  const all = [...grammar, ...content, ...counts, ...calendar];
  for (const [concept, forms] of all.entries()) {
    for (const form of forms) {
      const plain = plainForm(form.replace(/^~|-$/, ''), language);
      const isWhole = concept < grammar.length && !form.endsWith('-');
      const [table, hash] = isWhole ? [wholeWords, hashOf(plain)] : [stems, hashOf(folded(plain))];
      table.set(hash, table.get(hash)?.concat(concept) ?? [concept]);
    }
  }
  const names = all.map(([first = '']) => first);
  return { wholeWords, stems, grammarCount: grammar.length, names };
});

/** A concept goes by its first English form. */
export function nameOf(concept: number): string {
  return lexiconOf('en').names[concept]!;
}

/** Looks a word up by its stems. The shorter a stem, the shorter the ending that it may take. */
export function readConcepts(written: string, language: string): Concepts {
  const { wholeWords, stems, grammarCount } = lexiconOf(language);
  const plain = plainForm(written.slice(0, 3 * LONGEST_STEM), language);
  const word = folded(plain);
  const whole = wholeWords.get(hashOf(plain));
  let likely = whole ?? NONE;
  let possible = likely;
  // Other languages than English put prefixes and whole words before a stem.
  const lastStart = language === 'en' ? 0 : Math.max(0, word.length - 4);
  for (let from = 0; from <= lastStart; from += from === 0 ? 2 : 1) {
    for (let end = from, hash = 0; end < Math.min(word.length, from + LONGEST_STEM);) {
      hash = extend(hash, word, end++);
      const concepts = from === 0 || end - from >= 4 ? stems.get(hash) : undefined;
      if (!concepts) continue;
      const ending = word.length - end;
      if (language === 'en' ? end <= 4 && !ENGLISH_ENDING.test(word.slice(end)) : end <= 2 && ending > 3) continue;
      possible = possible === NONE ? concepts : possible.concat(concepts);
      if (from === 0 && !whole && (end > 3 || ending <= (end === 3 ? 3 : 0))) likely = concepts.concat(likely);
      else if (likely === NONE && end - from >= 5) likely = concepts;
    }
  }
  return { likely, possible, isGrammar: likely.some((concept) => concept < grammarCount) };
}
