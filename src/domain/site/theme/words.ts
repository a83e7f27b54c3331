import { baseLanguage } from '@/domain/languages';
// Model-written.
import shipped from './words.json';

export type Words = typeof shipped.en;
export type WordName = keyof Words;

export const WORD_NAMES = Object.keys(shipped.en) as [WordName, ...WordName[]];

/** The theme's own words in a language, or in English where it ships none. `{site}` stands for the site's name. */
export function shippedWords(language: string): Words {
  return (shipped as Record<string, Words>)[baseLanguage(language)] ?? shipped.en;
}
