import { baseLanguage } from '@/domain/languages';

const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}ー]{1,200}/gu;
const PLAIN_LETTERS: Record<string, string> = { ß: 'ss', ł: 'l', ø: 'o', đ: 'd', ħ: 'h', ı: 'i', œ: 'oe', æ: 'ae' };
const segmenter = new Intl.Segmenter('und', { granularity: 'word' });

/** A text's words in lower case and without accents, so that a search typed on any keyboard finds them. */
export function foldedWords(text: string): string[] {
  return (
    text
      .toLowerCase()
      .normalize('NFKD')
      .replace(/[\u0300-\u036f]/g, '')
      .normalize('NFC')
      .replace(/[ßłøđħıœæ]/g, (letter) => PLAIN_LETTERS[letter]!)
      .replace(UNSPACED, (run) => ` ${Array.from(segmenter.segment(run), ({ segment }) => segment).join(' ')} `)
      .match(/[\p{L}\p{N}\p{M}]+/gu) ?? []
  );
}

/** The stemmers of PostgreSQL 15 that work on words without accents. */
const SEARCH_CONFIGS: Record<string, string> = {
  ca: 'catalan',
  da: 'danish',
  de: 'german',
  el: 'greek',
  en: 'english',
  es: 'spanish',
  fi: 'finnish',
  fr: 'french',
  ga: 'irish',
  hu: 'hungarian',
  it: 'italian',
  lt: 'lithuanian',
  nb: 'norwegian',
  nl: 'dutch',
  no: 'norwegian',
  pt: 'portuguese',
  ro: 'romanian',
  ru: 'russian',
  sv: 'swedish',
  tr: 'turkish',
};

export function searchConfigOf(language: string): string {
  return SEARCH_CONFIGS[baseLanguage(language)] ?? 'simple';
}

export const SEARCH_CONFIG_NAMES = [...new Set(Object.values(SEARCH_CONFIGS)), 'simple'];
