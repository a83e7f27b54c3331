import { bodyOf, type Document } from '@/domain/document/document';
import { mask } from '@/domain/document/mask';
import type { GlossaryTerm } from '@/domain/glossary/term';

export interface TextInLanguages {
  source: Document;
  translations: { language: string; document: Document }[];
}

const MOST_TERMS = 30;
const LEAST_USES = 3;
const WORD = /[\p{L}\p{M}\d]+/gu;
/** GitHub or iPhone anywhere; a capital alone counts only in the middle of a sentence. */
const NAME = /(?<![\p{L}\d])(?:\p{L}{1,20}\p{Lu}\p{Ll}\p{L}*|(?<=\p{Ll},? )\p{Lu}\p{L}{2,})/gu;

function wordsOf(document: Document): string[] {
  return bodyOf(document).flatMap((block) => (block.kind === 'heading' ? [] : mask(block).text));
}

function countIn(texts: readonly string[], partsOf: (text: string) => string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const part of texts.flatMap(partsOf)) counts.set(part, (counts.get(part) ?? 0) + 1);
  return counts;
}

/** Single words and pairs, in lower case. */
function phrasesOf(text: string): string[] {
  const words = text.toLowerCase().match(WORD) ?? [];
  return [...words, ...words.slice(1).map((word, at) => `${words[at]} ${word}`)];
}

/** Short strings that recur inside longer ones, with their translations, and names that translators have left alone. */
export function proposeTerms(texts: readonly TextInLanguages[]): GlossaryTerm[] {
  const sources = texts.flatMap(({ source }) => wordsOf(source));
  const uses = countIn(sources, phrasesOf);
  const terms = new Map<string, GlossaryTerm>();

  for (const { source, translations } of texts) {
    const rendered = translations.map(({ document }) => new Map(document.blocks.map(({ id, text }) => [id, text])));
    for (const { id, kind, text } of bodyOf(source)) {
      if (kind !== 'string' || text.length < 4 || (uses.get(text.toLowerCase()) ?? 0) < LEAST_USES) continue;
      const pairs = translations.flatMap(({ language }, at) => {
        const translation = rendered[at]!.get(id);
        return translation ? [[language, translation] as const] : [];
      });
      const doNotTranslate = pairs.length > 0 && pairs.every(([, translation]) => translation === text);
      const known = Object.fromEntries(doNotTranslate ? [] : pairs);
      terms.set(text.toLowerCase(), { term: text, translations: known, doNotTranslate, note: '' });
    }
  }

  const translated = texts.flatMap(({ translations }) => translations.flatMap(({ document }) => wordsOf(document)));
  const kept = countIn(translated, (text) => text.match(WORD) ?? []);
  for (const [term, count] of countIn(sources, (text) => text.match(NAME) ?? [])) {
    if (count < LEAST_USES || terms.has(term.toLowerCase())) continue;
    const isName = translated.length > 0 ? (kept.get(term) ?? 0) >= count / 2 : /.\p{Lu}/u.test(term);
    if (isName) terms.set(term.toLowerCase(), { term, translations: {}, doNotTranslate: true, note: '' });
  }
  return [...terms]
    .toSorted(([a], [b]) => (uses.get(b) ?? 0) - (uses.get(a) ?? 0))
    .slice(0, MOST_TERMS)
    .map(([, term]) => term);
}
