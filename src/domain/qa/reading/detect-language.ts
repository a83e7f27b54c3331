import * as cld3 from 'cld3-asm';
import { SAME_LANGUAGE } from '../lexicon/language-profiles';
import { bitOf, PROFILED, type Word } from './read-words';

export const DETECTED_CHARACTERS = 700;

const identifier = (await cld3.loadModule()).create(0, 2 * DETECTED_CHARACTERS);

/** cld3's guess. It costs more than all other checks of a block together, so ask it only when in doubt. */
export function detectLanguage(text: string): { language: string; probability: number } {
  const { language, probability } = identifier.findLanguage(text.slice(0, DETECTED_CHARACTERS));
  return { language: SAME_LANGUAGE[language] ?? language, probability };
}

/**
 * By how many telling words each profiled language leads a profiled `language`, in the order of `PROFILED`. A word
 * tells if only one of the two lists it, or only one can spell it.
 */
export function weighWords(words: readonly Word[], language: string): number[] {
  const own = bitOf(language);
  const leads = PROFILED.map(() => 0);
  const seen = new Set<number>();
  let ownWords = 0;
  const add = (languages: number): void => {
    for (let bits = languages; bits !== 0; bits &= bits - 1) leads[31 - Math.clz32(bits & -bits)]!++;
  };
  for (const { hash, listedIn, spelledIn, start, end } of words) {
    // Every Latin language can spell a word that English can.
    if ((!listedIn && spelledIn & own && spelledIn & ENGLISH) || seen.has(hash)) continue;
    seen.add(hash);
    const isOwn = listedIn & own || (!listedIn && spelledIn & own);
    if (isOwn) ownWords++;
    if (isOwn) add(listedIn || spelledIn);
    else if (!(spelledIn & own)) add(spelledIn);
    // A lone letter is as likely a variable or an initial as a word.
    else if (end - start > 1) add(listedIn);
  }
  return leads.map((lead, at) => (1 << at === own ? -Infinity : lead - ownWords));
}

const ENGLISH = bitOf('en');
