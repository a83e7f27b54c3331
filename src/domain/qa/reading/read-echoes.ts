import { byLanguage } from '../facts/stems';
import { CONCEPT_COUNT, readConcepts } from './read-concepts';
import { type Passage, totalSize } from './read-document';
import type { Sentence } from './read-sentences';
import type { Word } from './read-words';

/** The kinds of call, as places in a list. A `LOAN` is any other long word, which only some languages share. */
export const [NAME, FIGURE, CONCEPT, GRAMMAR, LOAN] = [0, 1, 2, 3, 4] as const;
export type CallKind = 0 | 1 | 2 | 3 | 4;

/** A word that a translation is likely to echo, by any one of its keys: a concept, a sound or its digits. */
export interface Call {
  kind: CallKind;
  keys: number[];
  /** How much of its sentence comes after it, in characters. */
  rest: number;
}

/** A text's bond with its translation shows in the concepts, names, loanwords and figures that both have. */
export interface Echoes {
  calls: Call[];
  /** The keys that it answers to, as a list and as a set of bits. */
  keys: number[];
  bits: number[];
  size: number;
}

interface Entry {
  kind?: CallKind;
  calls: number[];
  answers: number[];
}

const SOUNDS = CONCEPT_COUNT;
const SOUND_COUNT = 1824;
const FIGURES = SOUNDS + SOUND_COUNT;
export const KEY_COUNT = FIGURES + 256;
const NO_BITS = Array.from({ length: KEY_COUNT / 32 }, () => 0);
const MOST_ENTRIES = 30_000;

const entriesIn = byLanguage(() => new Map<number, Entry>());

/** Numbers the sounds without gaps, which halves each sentence's bits: no consonant follows its like. */
const soundKeys = new Map<number, number>();

function soundKey(sound: number): number {
  if (!soundKeys.has(sound)) soundKeys.set(sound, SOUNDS + soundKeys.size);
  return soundKeys.get(sound)!;
}

function readEntry(text: string, { sound, isCapital, opensSentence, listedIn }: Word, language: string): Entry {
  const digits = /^\d{1,9}/.exec(text)?.[0];
  if (digits) {
    const keys = [FIGURES + (Number(digits) % 251)];
    return { kind: FIGURE, calls: keys, answers: keys };
  }
  const { likely, possible, isGrammar } = readConcepts(text, language);
  if (isGrammar || (listedIn && text.length <= 3))
    return { kind: likely.length > 0 ? GRAMMAR : undefined, calls: likely, answers: possible };
  // Any word is known by four sounds. A name is known by three, or by two if it has no more, and may take an ending.
  const four = sound >= 0o1000 ? [soundKey(sound)] : [];
  const short = isCapital && sound >= 0o10 ? (four.length > 0 ? sound >> 3 : sound) : 0;
  const sounds = short ? four.concat(soundKey(short)) : four;
  const answers = possible.concat(sounds, short >= 0o100 ? soundKey(short >> 3) : []);
  if (likely.length > 0) return { kind: CONCEPT, calls: likely.concat(sounds), answers };
  return { kind: short && !opensSentence ? NAME : sounds.length > 0 ? LOAN : undefined, calls: sounds, answers };
}

export function answersTo({ bits }: Echoes, key: number): boolean {
  return (bits[key >> 5]! & (1 << key)) !== 0;
}

function addAnswers(echoes: Echoes, keys: readonly number[]): void {
  for (let at = 0; at < keys.length; at++) {
    const key = keys[at]!;
    if (answersTo(echoes, key)) continue;
    echoes.bits[key >> 5]! |= 1 << key;
    echoes.keys.push(key);
  }
}

function readSentence({ words, size }: Sentence, prose: string, language: string): Echoes {
  const echoes: Echoes = { calls: [], keys: [], bits: NO_BITS.slice(), size };
  const entries = entriesIn(language);
  if (entries.size > MOST_ENTRIES) entries.clear();
  const { end } = words.at(-1)!;
  for (let at = 0; at < words.length; at++) {
    const word = words[at]!;
    const id = word.isCapital ? ~(word.hash ^ Number(word.opensSentence)) : word.hash;
    let entry = entries.get(id);
    if (!entry) entries.set(id, (entry = readEntry(prose.slice(word.start, word.end), word, language)));
    const { kind, calls: keys, answers } = entry;
    if (kind !== undefined && !answersTo(echoes, keys[0]!)) echoes.calls.push({ kind, keys, rest: end - word.end });
    addAnswers(echoes, answers);
  }
  return echoes;
}

export function joinEchoes(parts: readonly Echoes[]): Echoes {
  if (parts.length === 1) return parts[0]!;
  const joined: Echoes = { calls: [], keys: [], bits: NO_BITS.slice(), size: totalSize(parts) };
  for (const { calls, keys } of parts) {
    for (const call of calls) if (!answersTo(joined, call.keys[0]!)) joined.calls.push(call);
    addAnswers(joined, keys);
  }
  return joined;
}

/** The echoes of a block, as a whole and for each of its sentences. */
export function readEchoes(passage: Passage, language: string): { whole: Echoes; parts: Echoes[] } {
  if (passage.echoes) return passage.echoes;
  const parts = passage.sentences.map((sentence) => readSentence(sentence, passage.prose, language));
  return (passage.echoes = { whole: joinEchoes(parts), parts });
}
