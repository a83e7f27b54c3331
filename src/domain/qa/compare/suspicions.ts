import { OPEN_WORDS } from '../lexicon/open-words';
import { type Call, CONCEPT } from '../reading/read-echoes';
import { isFinished, type Sentence } from '../reading/read-sentences';
import { bitOf } from '../reading/read-words';
import { alignSentences, type Bead, type Stretch, wholeBead } from './align-sentences';
import type { Comparison, Pair } from './compare-documents';
import { isAnswered, strangeness, thinness } from './echoes';
import { deviation, surprise } from './length-model';

/** Weak signs of a fault. None shows anything by itself. */
export interface Signs {
  /** How much better the lengths fit if the fault is there: those of the sentences concerned, and of the block. */
  length: number;
  blockLength: number;
  /** The log odds that the words in question have no counterpart. */
  silence: number;
  /** The log odds that as large a share is gone from anywhere, since languages order their words differently. */
  thinness: number;
  /** The silence of the other side. A free rendering is silent both ways. */
  otherSilence: number;
  /** The log of how many characters are in question, and of how many the other side has. Long sentences get split. */
  extent: number;
  otherExtent: number;
  /** How many of a quotation, a question and a closing colon only one side has. */
  marks: number;
  /** 1 if the translation ends on a word such as "the", and less for other small words. */
  dangles: number;
  /** The share of concepts that this translator keeps. */
  closeness: number;
}

/**
 * A source's sentence is `missing` or `cut` short. A translation's is `added`, `padded` out, `unfinished` or
 * `unrelated`.
 */
export interface Suspicion {
  kind: 'missing' | 'cut' | 'added' | 'padded' | 'unfinished' | 'unrelated';
  /** Undefined for the whole block. */
  sentence?: Sentence;
  signs: Partial<Signs>;
}

const MOST_SUSPECTS = 8;
/** The shares of a sentence at which it is tried for a cut. */
const CUTS = [0.3, 0.45, 0.6, 0.75];
const MARKS = [/["“”„«»]|(?:^|\s)['‘‚]\p{L}/u, /[?？]|\p{sc=Greek};/u, /[:：]$/];

/** Words do not come and go independently, so each further one counts for less. */
const damped = (logOdds: number): number => 3 * Math.asinh(logOdds / 3);

function differingMarks(one: Stretch, other: Stretch): number {
  const has = ({ sentences }: Stretch, mark: RegExp): boolean => sentences.some(({ text }) => mark.test(text));
  return MARKS.filter((mark) => has(one, mark) !== has(other, mark)).length;
}

function dangles({ text, words }: Sentence, language: string): number {
  const last = /\s(\p{Ll}+)[,.]?$/u.exec(text.slice(-14))?.[1];
  if (last === undefined) return 0;
  if (` ${OPEN_WORDS[language]} `.includes(` ${last} `)) return 1;
  return words.at(-1)!.listedIn & bitOf(language) && last.length <= 4 ? 0.3 : 0;
}

/** What a translator explains in brackets, within a sentence, is no invention. */
function glossLength({ sentences }: Stretch): number {
  return sentences.reduce((sum, { text }) => sum + (text.match(/(?<=. )\([^()]{1,100}\)/g)?.join('').length ?? 0), 0);
}

/** The longer side of a bead may have a sentence, or the end of one, that the other lacks. */
function* suspectGaps([source, target]: Bead, pair: Pair, comparison: Comparison): Iterable<Suspicion> {
  const { ratio, spread, forward, backward, targetLanguage } = comparison;
  const last = target.sentences.at(-1)!;
  const off = deviation(source.whole.size, target.whole.size, ratio);
  const surplus = source.parts.length - target.parts.length;
  const isUnfinished = !isFinished(last.text) && isFinished(source.sentences.at(-1)!.text) && off < 2 + 1.5 * surplus;
  const isShort = isUnfinished || off < 1.5 * surplus;
  const [long, short] = isShort ? [source, target] : [target, source];
  const [answering, answered] = isShort ? [forward, backward] : [backward, forward];
  if (long.parts.length > MOST_SUSPECTS) return;
  if (long.parts.length === 1 && !isUnfinished && Math.abs(off) < (isShort ? 1.3 : 2)) return;

  const glosses = isShort ? 0 : Math.max(0, glossLength(target) - glossLength(source));
  const misfit = (from: number, to: number, gap: number): number =>
    surprise(deviation(from - (isShort ? gap : 0), Math.max(0, to - glosses - (isShort ? 0 : gap)), ratio) / spread);
  const gain = (from: number, to: number, gap: number): number => misfit(from, to, 0) - misfit(from, to, gap);
  const marks = differingMarks(source, target);
  const otherSilence = damped(strangeness(short.whole.calls, long.whole, answered));
  const dangling = dangles(last, targetLanguage);
  const signsOf = (gap: number, calls: readonly Call[]): Partial<Signs> => {
    const silence = strangeness(calls, short.whole, answering);
    return {
      length: gain(source.whole.size, target.whole.size, gap),
      blockLength: gain(pair.source.size, pair.target.size, gap),
      silence: damped(silence),
      thinness: damped(thinness(long.whole.calls, short.whole, answering, gap / long.whole.size)),
      marks,
      otherExtent: Math.log(1 + short.whole.size),
      otherSilence,
      extent: Math.log(1 + gap),
      dangles: dangling,
      closeness: forward.rates[CONCEPT],
    };
  };

  for (const [at, part] of long.parts.entries()) {
    const sentence = long.sentences[at]!;
    const others = long.parts.toSpliced(at, 1);
    // A word that the rest of its own side has too is answered either way.
    const calls = part.calls.filter((call) => !others.some((other) => isAnswered(call, other)));
    if (others.length > 0) yield { kind: isShort ? 'missing' : 'added', sentence, signs: signsOf(part.size, calls) };
    const kind = isUnfinished && at === others.length ? 'unfinished' : isShort ? 'cut' : 'padded';
    for (const share of CUTS) {
      const gap = share * part.size;
      if (kind !== 'unfinished' && gain(source.whole.size, target.whole.size, gap) < -1) break;
      yield {
        kind,
        sentence,
        signs: signsOf(
          gap,
          calls.filter(({ rest }) => rest < 0.9 * gap),
        ),
      };
    }
  }
}

function suspectStranger([source, target]: Bead, comparison: Comparison, sentence?: Sentence): Suspicion | undefined {
  const { ratio, spread, forward, backward } = comparison;
  const ahead = strangeness(source.whole.calls, target.whole, forward);
  if (ahead < -3) return undefined;
  const back = strangeness(target.whole.calls, source.whole, backward);
  const signs = {
    length: surprise(deviation(source.whole.size, target.whole.size, ratio) / spread),
    silence: damped(Math.max(ahead, back)),
    otherSilence: damped(Math.min(ahead, back)),
    extent: Math.log(1 + Math.min(source.whole.size, target.whole.size)),
    marks: differingMarks(source, target),
    closeness: forward.rates[CONCEPT],
  };
  return { kind: 'unrelated', sentence, signs };
}

/** Each way in which a block may fail to render its source, with the signs for and against it. */
export function* suspicionsOf(pair: Pair, comparison: Comparison): Iterable<Suspicion> {
  const beads = alignSentences(pair, comparison);
  const strangers = beads.flatMap((bead) => suspectStranger(bead, comparison, beads[1] && bead[1].sentences[0]) ?? []);
  const whole = beads[1] && strangers[0] && suspectStranger(wholeBead(pair, comparison), comparison);
  if (whole) yield whole;
  yield* strangers;
  for (const bead of beads) yield* suspectGaps(bead, pair, comparison);
}
