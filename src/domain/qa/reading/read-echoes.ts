import { byLanguage } from '../facts/stems';
import FIRMNESS from './firmness.json';
import { CONCEPT_COUNT, nameOf, readConcepts } from './read-concepts';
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
  /** Its concept's name, or what sort of word it is. */
  sense: string;
  /** What its sense multiplies the odds of an echo by: "police" is nearly always kept, and "take" seldom. */
  firmness: number;
}

/** A text's bond with its translation shows in the concepts, names, loanwords and figures that both have. */
export interface Echoes {
  calls: Call[];
  /** The keys that it answers to, as a list and as a set of bits. */
  keys: number[];
  bits: number[];
  size: number;
  /** Those of each of its sentences. */
  parts: Echoes[];
}

interface Entry extends Pick<Call, 'sense' | 'firmness'> {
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

function entryOf(
  kind: CallKind | undefined,
  sense: string,
  calls: number[],
  answers: number[],
  language: string,
): Entry {
  const logOdds = (FIRMNESS as Record<string, number[] | undefined>)[sense]?.[language === 'en' ? 0 : 1] ?? 0;
  return { kind, sense, firmness: Math.exp(logOdds), calls, answers };
}

function readEntry(text: string, { sound, isCapital, opensSentence, listedIn }: Word, language: string): Entry {
  const digits = /^\d{1,9}/.exec(text)?.[0];
  if (digits) {
    const keys = [FIGURES + (Number(digits) % 251)];
    return entryOf(FIGURE, '(figure)', keys, keys, language);
  }
  const { likely, possible, isGrammar } = readConcepts(text, language);
  const sense = likely.length > 0 ? nameOf(likely[0]!) : !isCapital ? '(word)' : opensSentence ? '(opening)' : '(name)';
  if (isGrammar || (listedIn && text.length <= 3))
    return entryOf(likely.length > 0 ? GRAMMAR : undefined, sense, likely, possible, language);
  // Any word is known by four sounds. A name is known by three, or by two if it has no more, and may take an ending.
  const four = sound >= 0o1000 ? [soundKey(sound)] : [];
  const short = isCapital && sound >= 0o10 ? (four.length > 0 ? sound >> 3 : sound) : 0;
  const sounds = short ? four.concat(soundKey(short)) : four;
  const answers = possible.concat(sounds, short >= 0o100 ? soundKey(short >> 3) : []);
  if (likely.length > 0) return entryOf(CONCEPT, sense, likely.concat(sounds), answers, language);
  const kind = short && !opensSentence ? NAME : sounds.length > 0 ? LOAN : undefined;
  return entryOf(kind, sense, sounds, answers, language);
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
  const echoes: Echoes = { calls: [], keys: [], bits: NO_BITS.slice(), size, parts: [] };
  echoes.parts.push(echoes);
  const entries = entriesIn(language);
  if (entries.size > MOST_ENTRIES) entries.clear();
  const { end } = words.at(-1)!;
  for (let at = 0; at < words.length; at++) {
    const word = words[at]!;
    const id = word.isCapital ? ~(word.hash ^ Number(word.opensSentence)) : word.hash;
    let entry = entries.get(id);
    if (!entry) entries.set(id, (entry = readEntry(prose.slice(word.start, word.end), word, language)));
    const { kind, calls: keys, answers, sense, firmness } = entry;
    if (kind !== undefined && !answersTo(echoes, keys[0]!))
      echoes.calls.push({ kind, keys, rest: end - word.end, sense, firmness });
    addAnswers(echoes, answers);
  }
  return echoes;
}

export function joinEchoes(parts: Echoes[]): Echoes {
  if (parts.length === 1) return parts[0]!;
  const joined: Echoes = { calls: [], keys: [], bits: NO_BITS.slice(), size: totalSize(parts), parts };
  for (const { calls, keys } of parts) {
    for (const call of calls) if (!answersTo(joined, call.keys[0]!)) joined.calls.push(call);
    addAnswers(joined, keys);
  }
  return joined;
}

export function readEchoes(passage: Passage, language: string): Echoes {
  return (passage.echoes ??= joinEchoes(
    Array.from(passage.sentences, (one) => readSentence(one, passage.prose, language)),
  ));
}
