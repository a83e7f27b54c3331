import { type Call, CONCEPT } from '../reading/read-echoes';
import { isFinished, type Sentence } from '../reading/read-sentences';
import { alignSentences, type Bead, type Stretch, wholeBead } from './align-sentences';
import type { Comparison, Pair } from './compare-documents';
import { isAnswered, strangeness, thinness } from './echoes';
import { deviation, surprise } from './length-model';
import { differingMarks, type Signs, signsOfCalls, signsOfEnding } from './signs';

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
/** The end of a source may be answered by the start of its translation, so no answer rules a cut out. */
const LEAST_SILENCE = -2.5;

/** Words do not come and go independently, so each further one counts for less. */
const damped = (logOdds: number): number => 3 * Math.asinh(logOdds / 3);

const countWords = ({ sentences }: Stretch): number => sentences.reduce((sum, { words }) => sum + words.length, 0);

/** What a translator explains in brackets, within a sentence, is no invention. */
function glossLength({ sentences }: Stretch): number {
  return sentences.reduce((sum, { text }) => sum + (text.match(/(?<=. )\([^()]{1,100}\)/g)?.join('').length ?? 0), 0);
}

/** The longer side of a bead may have a sentence, or the end of one, that the other lacks. */
function* suspectGaps(bead: Bead, pair: Pair, comparison: Comparison): Iterable<Suspicion> {
  const [source, target] = bead;
  const { ratio, wordRatio, spread, forward, backward, targetLanguage } = comparison;
  const off = deviation(source.whole.size, target.whole.size, ratio);
  const surplus = source.sentences.length - target.sentences.length;
  const isUnfinished =
    !isFinished(target.sentences.at(-1)!.text) &&
    isFinished(source.sentences.at(-1)!.text) &&
    off < 2.5 + 1.5 * surplus;
  const isShort = isUnfinished || off < 1.5 * surplus;
  const [long, short] = isShort ? [source, target] : [target, source];
  const [answering, answered] = isShort ? [forward, backward] : [backward, forward];
  if (long.sentences.length > MOST_SUSPECTS) return;
  if (long.sentences.length === 1 && !isUnfinished && Math.abs(off) < (isShort ? 1 : 2)) return;

  const glosses = isShort ? 0 : Math.max(0, glossLength(target) - glossLength(source));
  const misfit = (from: number, to: number, gap: number): number =>
    surprise(deviation(from - (isShort ? gap : 0), Math.max(0, to - glosses - (isShort ? 0 : gap)), ratio) / spread);
  const gain = (from: number, to: number, gap: number): number => misfit(from, to, 0) - misfit(from, to, gap);
  const words = Math.log((3 + countWords(target)) / (3 + countWords(source)) / wordRatio);
  const marks = differingMarks(bead);
  const otherSilence = damped(strangeness(short.whole.calls, long.whole, answered));
  const signsOf = (gap: number, calls: readonly Call[]): Partial<Signs> => ({
    length: gain(source.whole.size, target.whole.size, gap),
    blockLength: gain(pair.source.size, pair.target.size, gap),
    words,
    silence: Math.max(LEAST_SILENCE, damped(strangeness(calls, short.whole, answering))),
    thinness: damped(thinness(long.whole.calls, short.whole, answering, gap / long.whole.size)),
    otherSilence,
    extent: Math.log(1 + gap),
    otherExtent: Math.log(1 + short.whole.size),
    marks,
    closeness: forward.rates[CONCEPT],
    ...signsOfCalls(calls, short.whole, answering),
  });
  let ending: Partial<Signs> | undefined;

  for (const [at, part] of long.whole.parts.entries()) {
    const sentence = long.sentences[at]!;
    const others = long.whole.parts.toSpliced(at, 1);
    // A word that the rest of its own side has too is answered either way.
    const calls = part.calls.filter((call) => !others.some((other) => isAnswered(call, other)));
    if (others.length > 0) yield { kind: isShort ? 'missing' : 'added', sentence, signs: signsOf(part.size, calls) };
    const kind = isUnfinished && at === others.length ? 'unfinished' : isShort ? 'cut' : 'padded';
    for (const share of CUTS) {
      const gap = share * part.size;
      if (kind !== 'unfinished' && gain(source.whole.size, target.whole.size, gap) < -1) break;
      const last = calls.filter(({ rest }) => rest < 0.9 * gap);
      if (isShort) ending ??= signsOfEnding(bead, targetLanguage);
      yield { kind, sentence, signs: Object.assign(signsOf(gap, last), ending) };
    }
  }
}

function suspectStranger(bead: Bead, comparison: Comparison, sentence?: Sentence): Suspicion | undefined {
  const [{ whole: source }, { whole: target }] = bead;
  const { ratio, spread, forward, backward } = comparison;
  const ahead = strangeness(source.calls, target, forward);
  if (ahead < -3) return undefined;
  const back = strangeness(target.calls, source, backward);
  const signs = {
    length: surprise(deviation(source.size, target.size, ratio) / spread),
    silence: damped(Math.max(ahead, back)),
    otherSilence: damped(Math.min(ahead, back)),
    extent: Math.log(1 + Math.min(source.size, target.size)),
    marks: differingMarks(bead),
    closeness: forward.rates[CONCEPT],
    ...signsOfCalls(target.calls, source, backward),
  };
  return { kind: 'unrelated', sentence, signs };
}

/** Each way in which a block may fail to render its source, with the signs for and against it. */
export function* suspicionsOf(pair: Pair, comparison: Comparison): Iterable<Suspicion> {
  const beads = alignSentences(pair, comparison);
  const strangers = beads
    .map((bead) => suspectStranger(bead, comparison, beads[1] && bead[1].sentences[0]))
    .filter((one) => one !== undefined);
  const whole = beads[1] && strangers[0] && suspectStranger(wholeBead(pair, comparison), comparison);
  if (whole) yield whole;
  yield* strangers;
  for (const bead of beads) yield* suspectGaps(bead, pair, comparison);
}
