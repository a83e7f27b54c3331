import { sha256 } from './hash';
import { baseLanguage } from './languages';
import { romanize } from './site/romanize';

const MAX_SLUG_LENGTH = 80;

/** Languages in which an apostrophe stands between two words, as in "l'eau". */
const ELIDING = new Set(['fr', 'it', 'ca', 'mt']);

/** An ASCII slug by the language's own romanization; never empty. */
export function slugify(text: string, language: string): string {
  const words = text
    .slice(0, 1000)
    .replace(/['’ʼ]/g, ELIDING.has(baseLanguage(language)) ? ' ' : '')
    .replace(/\p{Cf}/gu, '')
    .replace(/[^\p{L}\p{M}\p{N}]+/gu, ' ');
  const slug = romanize(words, language)
    .replace(/['`]/g, '')
    .replace(/[^a-z\d]+/g, '-')
    .replace(/^-|-$/g, '');
  if (slug.length <= MAX_SLUG_LENGTH) return slug || sha256(text).slice(0, 8);
  const lastBreak = slug.lastIndexOf('-', MAX_SLUG_LENGTH);
  return slug.slice(0, lastBreak > 0 ? lastBreak : MAX_SLUG_LENGTH);
}
