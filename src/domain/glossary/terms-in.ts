import type { GlossaryTerm } from './term';

/** Scripts that put no space around a word, or join particles to it. */
export const UNSPACED = /[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Thai}\p{sc=Khmer}\p{sc=Lao}\p{sc=Mymr}\p{sc=Hang}]/u;

const WORD = /[\p{L}\p{M}\d]+(?:\+\+|#)?/gu;
const ENDINGS = ['', 's', 'es', 'n', 'en', 'e', 'x'];

interface Entry {
  term: GlossaryTerm;
  words: string[];
}

interface Index {
  byFirstWord: Map<string, Entry[]>;
  unspaced: GlossaryTerm[];
}

const indexes = new WeakMap<readonly GlossaryTerm[], Index>();

function formsOf(word: string): string[] {
  if (word.length < 3) return [word];
  return [
    ...ENDINGS.slice(0, word.length > 4 ? undefined : 3).map((ending) => word + ending),
    word.replace(/y$/, 'ies'),
  ];
}

function indexOf(glossary: readonly GlossaryTerm[]): Index {
  const index: Index = { byFirstWord: new Map(), unspaced: [] };
  for (const term of glossary) {
    const words = term.term.normalize().match(WORD);
    if (!words || UNSPACED.test(term.term)) {
      index.unspaced.push(term);
      continue;
    }
    for (const form of new Set(formsOf(words[0].toLowerCase()))) {
      const entries = index.byFirstWord.get(form) ?? [];
      entries.push({ term, words });
      index.byFirstWord.set(form, entries);
    }
  }
  indexes.set(glossary, index);
  return index;
}

/** A name or an acronym keeps its capitals: "Boots" is not "boots", and "IT" is not "it". */
function isFormOf(written: string, word: string, term: GlossaryTerm): boolean {
  const keepsCase = /^\p{Lu}{2}/u.test(word) || (term.doNotTranslate && /^\p{Lu}\p{Ll}*$/u.test(word));
  if (keepsCase && !written.startsWith(word) && written !== word.toUpperCase()) return false;
  return formsOf(word.toLowerCase()).includes(written.toLowerCase());
}

/** The terms that occur in a source text, as whole words or their plurals, in order of appearance. */
export function termsIn(glossary: readonly GlossaryTerm[], text: string): GlossaryTerm[] {
  if (glossary.length === 0) return [];
  const { byFirstWord, unspaced } = indexes.get(glossary) ?? indexOf(glossary);
  const written = text.normalize().match(WORD) ?? [];
  const found = new Set<GlossaryTerm>();
  for (const [at, first] of written.entries()) {
    for (const { term, words } of byFirstWord.get(first.toLowerCase()) ?? []) {
      if (words.every((word, offset) => isFormOf(written[at + offset] ?? '', word, term))) found.add(term);
    }
  }
  return [...found, ...unspaced.filter(({ term }) => text.includes(term))];
}
