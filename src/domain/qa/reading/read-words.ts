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
  return characterAt(text, at).lower;
}

/** A profiled language's bit, or 0. */
export function bitOf(language: string): number {
  return BITS.get(language) ?? 0;
}

function characterAt(text: string, at: number): Character {
  const code = text.charCodeAt(at);
  return characters[code] ?? describe(code);
}

/** A text's words, and its length in Latin letters. */
export function readWords(text: string): { words: Word[]; size: number } {
  const words: Word[] = [];
  let size = 0;
  for (let end = 0; end < text.length; end++) {
    const start = end;
    let hash = 0;
    let isCommon = true;
    let spelledIn = -1;
    let sound = 0;
    for (; end < text.length; end++) {
      const character = characterAt(text, end);
      size += character.size;
      if (character.kind === 'other') break;
      hash = (Math.imul(hash, 2_654_435_761) + character.lower) & 0x3fffffff;
      isCommon &&= character.kind === 'lower';
      spelledIn &= character.spelledIn;
      if (sound < FOUR_SOUNDS && character.sound && (sound & 7) !== character.sound)
        sound = sound * 8 + character.sound;
    }
    if (end === start) continue;
    const isCapital = !isCommon && characterAt(text, start).kind === 'capital';
    const listedIn = listed.get(hash) ?? 0;
    words.push({ start, end, hash, isCommon, isCapital, opensSentence: false, spelledIn, listedIn, sound });
  }
  return { words, size };
}
