import { escapeRegExp } from '@/domain/escape-regexp';
import { bareTerm } from './term';
import { termsIn, UNSPACED } from './terms-in';

/** A word with what follows it up to the next. */
const PIECE = /[\p{L}\p{M}\d]+[^\p{L}\p{M}\d]*/gu;

/** How many of the passages hold a form of the term. */
function countForms(passages: readonly string[], term: string): number {
  const glossary = [bareTerm(term)];
  return passages.filter((passage) => termsIn(glossary, passage).length > 0).length;
}

function countTerm(source: string, term: string): number {
  const length = term.match(PIECE)?.length;
  if (!length || UNSPACED.test(term)) return source.split(term).length - 1;
  const pieces = source.match(PIECE) ?? [];
  const passages = pieces.map((_, at) => pieces.slice(at, at + length).join(''));
  return countForms(passages, term);
}

/** How often a text has a form of a wording as it is spelt, apart from a capital to open a sentence. */
function countWording(text: string, wording: string): number {
  // A plural may replace a last "y".
  const stem = wording.replace(/(?<=\p{L})y$/u, '');
  const spellings = [stem, stem.replace(/^./u, (first) => first.toUpperCase())];
  const pattern = spellings.map(escapeRegExp).join('|');
  if (UNSPACED.test(wording)) return text.match(new RegExp(pattern, 'gu'))?.length ?? 0;
  return countForms(text.match(new RegExp(`(?<![\\p{L}\\d-])(?:${pattern})[\\p{L}\\p{M}\\d]*`, 'gu')) ?? [], wording);
}

/**
 * Whether a translation plainly has the wording wherever its source has the term. QA's `holdsWording` is too lenient for
 * this: a wording that was replaced often shares a stem with the new one, or is a compound of it.
 */
export function usesWording(source: string, term: string, translation: string, wording: string): boolean {
  return countWording(translation.normalize(), wording.normalize()) >= Math.max(1, countTerm(source, term));
}
