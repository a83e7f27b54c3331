import { USUAL_LENGTHS } from '../lexicon/language-profiles';
import { OPEN_WORDS } from '../lexicon/open-words';
import { type Passage, totalSize } from '../reading/read-document';
import { type Echoes, readEchoes } from '../reading/read-echoes';
import type { Sentence } from '../reading/read-sentences';
import type { Comparison, Pair } from './compare-documents';
import { strangeness } from './echoes';
import { deviation, surprise } from './length-model';
import { matchRuns, type Run, sidesOf } from './match-runs';

/** A sentence that one side has and the other lacks, wholly or from some point on. */
export interface Stray {
  kind: 'missing' | 'added' | 'cut';
  sentence: Sentence;
}

/** The evidence, in log odds, that each kind needs. Translators split sentences more often than they join them. */
const NEEDED = { missing: 1.5, added: 2, cut: 6 };
const MOST_SENTENCES = 60;
const POSSIBLE_STOPS = /[.!?…][^\s,]{0,4}\s[^\p{L}\d]{0,2}[\p{Lu}\d]|[。！？\n]./gu;
const HOPELESS = 50;

function leavesQuoteOpen({ text }: Sentence): boolean {
  return (text.match(/["“”„«»]/g)?.length ?? 0) % 2 === 1;
}

function dangles({ text }: Sentence, language: string): boolean {
  const last = /\s(\p{Ll}+)[,.]?$/u.exec(text.slice(-14))?.[1];
  return last !== undefined && ` ${OPEN_WORDS[language]} `.includes(` ${last} `);
}

/** The evidence that a sentence stops short: its length, a silent end of its source, and how it ends. */
export function weighCut(source: Sentence, target: Sentence, { ratio, forward }: Comparison, language: string): number {
  const off = deviation(source.size, target.size, ratio);
  const rest = source.words.slice(Math.ceil((source.words.length * target.size) / (ratio * source.size)));
  const silence = Math.max(-2, Math.min(2.5, 0.8 * strangeness(readEchoes(rest), readEchoes(target.words), forward)));
  const isQuoteOpen = leavesQuoteOpen(target) && !leavesQuoteOpen(source);
  return Math.sign(-off) * surprise(off) + silence + (isQuoteOpen ? 2 : 0) + (dangles(target, language) ? 4 : 0);
}

function findCut({ source, target }: Pair, comparison: Comparison, language: string): Sentence | undefined {
  const shortfall = source.size * comparison.ratio - target.size;
  return target.sentences.find((sentence, at) => {
    const original = source.sentences[at]!;
    const expected = original.size * comparison.ratio;
    // Words that moved to the next sentence are not lost.
    const isShort = original.size >= 40 && sentence.size < 0.8 * expected && shortfall > (expected - sentence.size) / 2;
    return isShort && weighCut(original, sentence, comparison, language) > NEEDED.cut;
  });
}

function echoReader({ sentences }: Passage): (first: number, count: number) => Echoes {
  const known: Echoes[] = [];
  return (first, count) => {
    const words = (): Sentence['words'] =>
      sentences[first]!.words.concat(...sentences.slice(first + 1, first + count).map((next) => next.words));
    return (known[4 * first + count] ??= readEchoes(words()));
  };
}

/** The sentence whose absence from the other side explains most, and how much better than a split or a join. */
function findUnmatched(
  { source, target }: Pair,
  { ratio, forward, backward }: Comparison,
): { sentence?: Sentence; gain: number } {
  const [from, to] = [source.sentences, target.sentences];
  const isShort = from.length > to.length;
  const [sourceEchoes, targetEchoes] = [echoReader(source), echoReader(target)];
  const cheapest = (strayCost: number): { runs: Run[]; cost: number } =>
    matchRuns(from.length, to.length, (run) => {
      if (run.sources === 0 || run.targets === 0) return isShort === (run.targets === 0) ? strayCost : HOPELESS;
      const [one, other] = sidesOf(run, from, to);
      const cost = surprise(deviation(totalSize(one), totalSize(other), ratio)) + run.sources + run.targets - 2;
      if (cost > 10) return cost;
      const [original, written] = [sourceEchoes(run.from, run.sources), targetEchoes(run.to, run.targets)];
      return (
        cost + 0.6 * (isShort ? strangeness(original, written, forward) : strangeness(written, original, backward))
      );
    });
  const { runs, cost } = cheapest(1);
  const run = runs.find(({ sources, targets }) => sources === 0 || targets === 0);
  return run ? { sentence: isShort ? from[run.from] : to[run.to], gain: cheapest(HOPELESS).cost - cost } : { gain: 0 };
}

/** Sets sentence against sentence, since one that is missing or added hardly shows in a long paragraph's length. */
export function findStray(pair: Pair, comparison: Comparison, language: string): Stray | undefined {
  const { source, target } = pair;
  const surplus = target.sentences.length - source.sentences.length;
  const off = deviation(source.size, target.size, comparison.ratio);
  if (Math.max(source.sentences.length, target.sentences.length) > MOST_SENTENCES) return undefined;
  if (surplus === 0) {
    const sentence = off < -1 ? findCut(pair, comparison, language) : undefined;
    return sentence && { kind: 'cut', sentence };
  }
  // Languages that are not measured, such as Chinese, divide their sentences quite differently.
  if (Math.sign(surplus) * off < (language in USUAL_LENGTHS ? 0.5 : 3)) return undefined;
  // A full stop that was taken for an abbreviation's may explain the count.
  const stopsIn = ({ prose }: Passage): number => prose.match(POSSIBLE_STOPS)?.length ?? 0;
  if (stopsIn(source) === stopsIn(target) && Math.abs(off) < 2.5) return undefined;
  const kind = surplus < 0 ? 'missing' : 'added';
  const { sentence, gain } = findUnmatched(pair, comparison);
  return sentence && gain >= NEEDED[kind] ? { kind, sentence } : undefined;
}
