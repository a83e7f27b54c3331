import type { Word } from './read-words';

/** Without a dictionary, a text's bond with its translation shows in the names, loanwords and figures that both have. */
export interface Echoes {
  /** The sounds that it answers to, as a set of bits: four of any word, and two or three of one with a capital. */
  answers: number[];
  answerCount: number;
  /** The sounds that it calls for. A name may come back in lower case too: "Welsh", "walisisch". */
  names: [short: number, long: number][];
  words: number[];
  figures: number[];
}

/** Sounds are below this, and figures are hashed to above it. */
const FIGURES = 0o10000;
const NO_ANSWERS = Array.from({ length: (FIGURES + 512) / 32 }, () => 0);

export function answersTo({ answers }: Echoes, sound: number): boolean {
  return (answers[sound >> 5]! & (1 << sound)) !== 0;
}

/** Whether the sound is new to it. */
function addAnswer(echoes: Echoes, sound: number): boolean {
  if (sound === 0 || answersTo(echoes, sound)) return false;
  echoes.answers[sound >> 5]! |= 1 << sound;
  echoes.answerCount++;
  return true;
}

export function readEchoes(words: readonly Word[]): Echoes {
  const echoes: Echoes = { answers: NO_ANSWERS.slice(), answerCount: 0, names: [], words: [], figures: [] };
  for (const { sound, hash, isCapital, isCommon, listedIn, spelledIn, opensSentence } of words) {
    const four = sound >= 0o1000 ? sound : 0;
    const isNew = addAnswer(echoes, four);
    if (listedIn) continue;
    if (isCapital && sound >= 0o10) {
      const short = four ? four >> 3 : sound;
      if (addAnswer(echoes, short)) {
        if (opensSentence) echoes.words.push(short);
        else echoes.names.push([short, four]);
      }
      if (short >= 0o100) addAnswer(echoes, short >> 3);
    } else if (isNew) echoes.words.push(four);
    else if (!spelledIn && !sound && !isCommon && addAnswer(echoes, FIGURES + (hash % 512)))
      echoes.figures.push(FIGURES + (hash % 512));
  }
  return echoes;
}
