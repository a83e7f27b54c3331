import { byLanguage } from '../facts/stems';
import { LEADING_WORDS, OPEN_WORDS } from '../lexicon/open-words';
import { type Call, CONCEPT, type Echoes, FIGURE, GRAMMAR } from '../reading/read-echoes';
import type { Sentence } from '../reading/read-sentences';
import { bitOf } from '../reading/read-words';
import type { Bead, Stretch } from './align-sentences';
import { type Answering, isAnswered } from './echoes';

/** Weak signs of a fault. None shows anything by itself. */
export interface Signs {
  /** How much better the lengths fit if the fault is there: those of the sentences concerned, and of the block. */
  length: number;
  blockLength: number;
  /** The log of how many words the translation has, as a multiple of what this translator would use. */
  words: number;
  /** The log odds that the words in question have no counterpart. */
  silence: number;
  /** The log odds that as large a share is gone from anywhere, since languages order their words differently. */
  thinness: number;
  /** The silence of the other side. A free rendering is silent both ways. */
  otherSilence: number;
  /** The logs of how many words in question are answered, how many are not, and how many names and concepts are new to the article. */
  answered: number;
  unanswered: number;
  strangers: number;
  offTopic: number;
  /** The log of how many characters are in question, and of how many the other side has. Long sentences get split. */
  extent: number;
  otherExtent: number;
  /** How many of a quotation, an open bracket, a question and a closing colon only one side has. */
  marks: number;
  /** 1 if the translation ends on a word such as "the", "has" or any small one, just after a comma, or in punctuation. */
  dangles: number;
  leadsOn: number;
  endsSmall: number;
  endsInStub: number;
  endsInMark: number;
  /** 1 if its last words answer the middle of the source, and -1 if they answer the end. */
  endsEarly: number;
  /** The share of concepts that this translator keeps. */
  closeness: number;
}

const MARKS = [/["“”„«»]|(?:^|\s)['‘‚]\p{L}/u, /[?？]|\p{sc=Greek};/u, /[:：]$/];
/** So many characters are a sentence's last words. */
const TAIL = 16;

function isUnclosed({ sentences }: Stretch): boolean {
  return sentences.reduce((sum, { text }) => sum + (text.match(/["“”„«»()]/g)?.length ?? 0), 0) % 2 === 1;
}

const has = ({ sentences }: Stretch, mark: RegExp): boolean => sentences.some(({ text }) => mark.test(text));

export function differingMarks([source, target]: Bead): number {
  const differing = MARKS.filter((mark) => has(source, mark) !== has(target, mark));
  return differing.length + Number(isUnclosed(target) && !isUnclosed(source));
}

function lastSmallWord({ text }: Sentence): string {
  return /(?:\s|\s\p{Ll}\p{Ll}?['’])(\p{Ll}+)[,.]?$/u.exec(text.slice(-14))?.[1] ?? '';
}

const openWordsIn = byLanguage((language) => new Set(OPEN_WORDS[language]?.split(' ')));
const leadingWordsIn = byLanguage((language) => new Set(LEADING_WORDS[language]?.split(' ')));

function endsEarly([source, target]: Bead): number {
  const { calls, size } = source.whole.parts.at(-1)!;
  const last = target.whole.parts.at(-1)!.calls.filter(({ kind, rest }) => kind !== GRAMMAR && rest < TAIL);
  const latest = calls.findLast(({ keys }) => last.some((call) => call.keys.some((key) => keys.includes(key))));
  return latest ? Number(latest.rest > 0.3 * size) - Number(latest.rest < 0.15 * size) : 0;
}

export function signsOfEnding(bead: Bead, language: string): Partial<Signs> {
  const { sentences } = bead[1];
  const last = sentences.at(-1)!;
  const dangles = sentences.some((sentence) => openWordsIn(language).has(lastSmallWord(sentence)));
  const word = lastSmallWord(last);
  const leadsOn = leadingWordsIn(language).has(word);
  const isSmall = word !== '' && (last.words.at(-1)!.listedIn & bitOf(language)) !== 0;
  return {
    dangles: Number(dangles),
    leadsOn: Number(leadsOn),
    endsSmall: Number(isSmall && !dangles && !leadsOn),
    endsInStub: Number(/[^"“”»«], \p{Ll}+(?: \p{Ll}+)?\.?$/u.test(last.text.slice(-30))),
    endsInMark: Number(/[^\p{L}\d.]$/u.test(last.text.slice(-1))),
    endsEarly: endsEarly(bead),
  };
}

export function signsOfCalls(calls: readonly Call[], other: Echoes, { counts }: Answering): Partial<Signs> {
  let [answered, unanswered, strangers, offTopic] = [0, 0, 0, 0];
  for (const call of calls) {
    if (call.kind === GRAMMAR) continue;
    if (isAnswered(call, other)) answered++;
    // A figure may have been converted.
    else if (call.kind === FIGURE && other.calls.some(({ kind }) => kind === FIGURE)) continue;
    else if (call.kind <= CONCEPT) {
      unanswered++;
      if (call.keys.some((key) => counts[key])) continue;
      if (call.kind <= FIGURE) strangers++;
      else offTopic++;
    }
  }
  return {
    answered: Math.log1p(answered),
    unanswered: Math.log1p(unanswered),
    strangers: Math.log1p(strangers),
    offTopic: Math.log1p(offTopic),
  };
}
