import { UNSPACED } from './terms-in';

/** How often a text has a wording as it is spelt, with at most a short ending and a capital to open a sentence. */
function countIn(text: string, wording: string, flags = ''): number {
  const spellings = [wording, wording.replace(/^./u, (first) => first.toUpperCase())];
  const pattern = spellings.map((one) => one.normalize().replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&')).join('|');
  const whole = UNSPACED.test(wording) ? pattern : `(?<![\\p{L}\\d-])(?:${pattern})(?:e?[ns]|e)?(?![\\p{L}\\p{M}\\d])`;
  return text.normalize().match(new RegExp(whole, `gu${flags}`))?.length ?? 0;
}

/**
 * Whether a translation plainly has the wording wherever its source has the term. QA's `holdsWording` is too lenient for
 * this: a wording that was replaced often shares a stem with the new one, or is a compound of it.
 */
export function usesWording(source: string, term: string, translation: string, wording: string): boolean {
  return countIn(translation, wording) >= Math.max(1, countIn(source, term, 'i'));
}
