import anyAscii from 'any-ascii';
import { LANGUAGE_PROFILES } from '../lexicon/language-profiles';

/** A run of letters and digits. Every word of every text is read, so it is held as numbers, not as a string. */
export interface Word {
  start: number;
  end: number;
  /** Equal for words that differ only in case. */
  hash: number;
  /** In lower case and without digits: neither a name nor an identifier. */
  isCommon: boolean;
  isCapital: boolean;
  /** Set when the text is cut into sentences. */
  opensSentence: boolean;
  /** The profiled languages, as bits, whose alphabets can spell it. */
  spelledIn: number;
  /** The profiled languages, as bits, that count it among their commonest words. */
  listedIn: number;
  /** Its first four consonant sounds as octal digits, which a name or a loanword keeps across languages and scripts. */
  sound: number;
}

export const PROFILED = Object.keys(LANGUAGE_PROFILES);

const BITS = new Map(PROFILED.map((code, at) => [code, 1 << at]));
const SOUNDS = ['bpfvw', 'cgjkqsxz', 'dt', 'l', 'm', 'n', 'r'];
const FOUR_SOUNDS = 0o1000;

interface Character {
  kind: 'lower' | 'capital' | 'digit' | 'other';
  lower: number;
  spelledIn: number;
  sound: number;
  /** How many Latin letters it stands for. */
  size: number;
}

const characters: (Character | undefined)[] = Array.from({ length: 0x10000 });

function describe(code: number): Character {
  const text = String.fromCharCode(code);
  const lower = text.toLowerCase()[0]!;
  const isLatin = /[a-z]/.test(lower);
  const spells = (letters: string): boolean => (isLatin ? !/[а-яα-ω]/.test(letters) : letters.includes(lower));
  const consonant = anyAscii(lower).toLowerCase()[0] ?? ' ';
  return (characters[code] = {
    kind: /\p{Lu}/u.test(text)
      ? 'capital'
      : /[\p{L}\p{M}]/u.test(text)
        ? 'lower'
        : /\p{Nd}/u.test(text)
          ? 'digit'
          : 'other',
    lower: lower.charCodeAt(0),
    spelledIn: PROFILED.reduce((bits, name, at) => bits | (Number(spells(LANGUAGE_PROFILES[name]!.letters)) << at), 0),
    sound: SOUNDS.findIndex((group) => group.includes(consonant)) + 1,
    size: /\p{sc=Han}/u.test(text) ? 3 : /[\p{sc=Hang}\p{sc=Hira}\p{sc=Kana}]/u.test(text) ? 1.7 : 1,
  });
}

const listed = new Map<number, number>();
for (const [at, code] of PROFILED.entries()) {
  for (const { hash } of readWords(LANGUAGE_PROFILES[code]!.words).words)
    listed.set(hash, (listed.get(hash) ?? 0) | (1 << at));
}

export function lowerCodeAt(text: string, at: number): number {
  const code = text.charCodeAt(at);
  return (characters[code] ?? describe(code)).lower;
}

/** A profiled language's bit, or 0. */
export function bitOf(language: string): number {
  return BITS.get(language) ?? 0;
}

/** A text's words, and its length in Latin letters. */
export function readWords(text: string): { words: Word[]; size: number } {
  const words: Word[] = [];
  let size = 0;
  let word: Word | undefined;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    const character = characters[code] ?? describe(code);
    size += character.size;
    if (character.kind === 'other') {
      word = undefined;
      continue;
    }
    if (!word) {
      const isCapital = character.kind === 'capital';
      word = {
        start: at,
        end: at,
        hash: 0,
        isCommon: true,
        isCapital,
        opensSentence: false,
        spelledIn: -1,
        listedIn: 0,
        sound: 0,
      };
      words.push(word);
    }
    word.end = at + 1;
    word.hash = (Math.imul(word.hash, 2_654_435_761) + character.lower) & 0x3fffffff;
    word.isCommon &&= character.kind === 'lower';
    word.spelledIn &= character.spelledIn;
    if (character.sound && word.sound < FOUR_SOUNDS && word.sound % 8 !== character.sound) {
      word.sound = word.sound * 8 + character.sound;
    }
  }
  for (const one of words) one.listedIn = listed.get(one.hash) ?? 0;
  return { words, size };
}
