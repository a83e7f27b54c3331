import { baseLanguage } from '@/domain/languages';

export const BYTES_PER_TOKEN = 4;

type Size = [bytesPerEnglishByte: number, bytesPerWord: number];

/** The EU languages are measured on the NTREX-128 news translations; the others are rounder guesses. */
const SIZES: Record<string, Size> = {
  bg: [2.01, 11.5],
  cs: [1.08, 7.3],
  da: [1.06, 6.4],
  de: [1.22, 7.3],
  el: [2.17, 11.7],
  en: [1.0, 6.2],
  es: [1.19, 6.1],
  et: [1.04, 8.1],
  fi: [1.1, 9.4],
  fr: [1.25, 6.4],
  ga: [1.27, 6.3],
  hr: [1.08, 6.6],
  hu: [1.22, 8.0],
  it: [1.2, 6.5],
  lt: [1.11, 8.1],
  lv: [1.21, 8.1],
  mt: [1.17, 7.8],
  nl: [1.15, 6.3],
  pl: [1.25, 8.0],
  pt: [1.18, 6.2],
  ro: [1.27, 6.5],
  sk: [1.12, 7.3],
  sl: [1.04, 6.6],
  sv: [1.01, 6.6],
  ar: [1.45, 10.5],
  he: [1.45, 10],
  ja: [1.4, 6],
  ko: [1.3, 10],
  nb: [1.05, 6],
  ru: [1.9, 13],
  tr: [1.15, 8.5],
  uk: [1.9, 13],
  zh: [0.95, 5],
};
const UNKNOWN: Size = [1.5, 9];

function sizeOf(language: string): Size {
  return SIZES[baseLanguage(language)] ?? UNKNOWN;
}

/** A rule of thumb, since each provider has its own tokenizer. Counting UTF-8 bytes makes other scripts cost more. */
export function countTokens(text: string): number {
  return Math.ceil(Buffer.byteLength(text) / BYTES_PER_TOKEN);
}

/** How many times as many tokens a text takes once it is translated. */
export function expansion(from: string, to: string): number {
  return sizeOf(to)[0] / sizeOf(from)[0];
}

/** How many of a language's words say as much as so many English ones. */
export function wordsIn(language: string, englishWords: number): number {
  return (englishWords * sizeOf('en')[1] * expansion('en', language)) / sizeOf(language)[1];
}

export function tokensForWords(words: number, language: string): number {
  return (words * sizeOf(language)[1]) / BYTES_PER_TOKEN;
}
