import { type Passage, totalSize } from '../reading/read-document';
import { type Echoes, joinEchoes, readEchoes } from '../reading/read-echoes';
import type { Sentence } from '../reading/read-sentences';
import type { Comparison, Pair } from './compare-documents';
import { strangeness } from './echoes';
import { deviation, surprise } from './length-model';
import { matchRuns, type Run, sidesOf } from './match-runs';

/** Some sentences in a row, with their echoes. */
export interface Stretch {
  sentences: Sentence[];
  whole: Echoes;
}

export type Bead = [source: Stretch, target: Stretch];

const MOST_SENTENCES = 60;
/** What it costs to take one more sentence into a bead. */
const REGROUPING = 2.5;

function stretchReader(passage: Passage, language: string): (first: number, count: number) => Stretch {
  const all = readEchoes(passage, language).parts;
  const known: Stretch[] = [];
  const read = (first: number, count: number): Stretch => ({
    sentences: passage.sentences.slice(first, first + count),
    whole: joinEchoes(all.slice(first, first + count)),
  });
  return (first, count) => (known[4 * first + count] ??= read(first, count));
}

export function wholeBead({ source, target }: Pair, { language, targetLanguage }: Comparison): Bead {
  return [
    { sentences: source.sentences, whole: readEchoes(source, language) },
    { sentences: target.sentences, whole: readEchoes(target, targetLanguage) },
  ];
}

/** Sets sentence against sentence, by length and echoes. One that has no counterpart ends up beside a neighbour. */
export function alignSentences(pair: Pair, comparison: Comparison): Bead[] {
  const { ratio, forward, language, targetLanguage } = comparison;
  const [from, to] = [pair.source.sentences, pair.target.sentences];
  const [fewer, more] = [Math.min(from.length, to.length), Math.max(from.length, to.length)];
  if (fewer <= 1 || more > MOST_SENTENCES || more > 3 * fewer) return [wholeBead(pair, comparison)];
  const [sourceAt, targetAt] = [stretchReader(pair.source, language), stretchReader(pair.target, targetLanguage)];
  const isInStep = fewer === more && from.every(({ size }, at) => Math.abs(deviation(size, to[at]!.size, ratio)) < 2.5);
  if (isInStep) return from.map((_, at) => [sourceAt(at, 1), targetAt(at, 1)]);

  const beadOf = (run: Run): Bead => [sourceAt(run.from, run.sources), targetAt(run.to, run.targets)];
  const runs = matchRuns(from.length, to.length, (run) => {
    if (run.sources === 0 || run.targets === 0) return Infinity;
    const [one, other] = sidesOf(run, from, to);
    const cost =
      surprise(deviation(totalSize(one), totalSize(other), ratio)) + REGROUPING * (run.sources + run.targets - 2);
    if (cost > 11) return cost;
    const [source, target] = beadOf(run);
    return cost + 0.5 * strangeness(source.whole.calls, target.whole, forward);
  });
  return runs.length > 0 ? runs.map(beadOf) : [wholeBead(pair, comparison)];
}
