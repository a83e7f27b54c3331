import type { Block, Document } from '@/domain/document/document';
import { joinPassages, type Passage, readSource, totalSize } from '../reading/read-document';
import { deviation, surprise, usualRatio } from './length-model';
import { type Echoes, readEchoes } from '../reading/read-echoes';
import { type Answering, expectAnswering, measureAnswering, strangeness } from './echoes';
import { showsBond } from './bond';
import { matchRuns, sidesOf } from './match-runs';

export interface Pair {
  source: Passage;
  target: Passage;
  /** Several blocks of the source became one, or one became several. */
  regrouped?: 'merged' | 'split';
}

export interface Matching {
  pairs: Pair[];
  dropped: Passage[];
  added: Passage[];
}

/** A translation set against its source. */
export interface Comparison extends Matching {
  /** The source's base language. */
  language: string;
  targetLanguage: string;
  sources: Passage[];
  /** How long this translator's blocks are, as a multiple of the source's. */
  ratio: number;
  /** The same in words. */
  wordRatio: number;
  /** How much their lengths vary, as a multiple of what is usual. */
  spread: number;
  /** How the translation answers the source, and how the source answers the translation. */
  forward: Answering;
  backward: Answering;
  /**
   * Whether concepts, names and loanwords show that the model renders closely, and so is expected to keep its source's
   * sentences and words. A writer with no such bond is judged on figures, markup, language and length alone.
   */
  isClose: boolean;
  /** The same for the blocks of people. */
  isPersonClose: boolean;
}

const USUAL_DEVIATION = 0.5;
/** In blocks, with the title. */
const SHORT_TEXT = 5;

function matchByIds(sources: Passage[], targets: Passage[]): Matching {
  const left = new Map(sources.map((source) => [source.block.id, source]));
  const matching: Matching = { pairs: [], dropped: [], added: [] };
  for (const target of targets) {
    const source = left.get(target.block.id);
    if (source) matching.pairs.push({ source, target });
    else matching.added.push(target);
    left.delete(target.block.id);
  }
  return { ...matching, dropped: [...left.values()] };
}

function matchByContent(sources: Passage[], targets: Passage[], ratio: number, languages: [string, string]): Matching {
  const kindsOf = (passages: Passage[]): string => passages.map(({ kind }) => kind).join();
  const inOrder = (count: number): Pair[] =>
    targets.slice(0, count).map((target, at) => ({ source: sources[at]!, target }));
  if (kindsOf(sources) === kindsOf(targets)) return { pairs: inOrder(targets.length), dropped: [], added: [] };

  const [sourceBody, body] = [sources.slice(2), targets.slice(2)];
  const echoesOf = (passage: Passage, side: 0 | 1): Echoes => readEchoes(passage, languages[side]);
  const answering = expectAnswering(
    body.map((target) => echoesOf(target, 1)),
    languages,
  );
  const runs = matchRuns(sourceBody.length, body.length, (run) => {
    const [from, to] = sidesOf(run, sourceBody, body);
    if (from.length === 0 || to.length === 0) return 5;
    const kinds = new Set([...from, ...to].map(({ kind }) => kind));
    const extra = from.length + to.length - 2;
    if ((extra > 0 && kinds.size > 1) || Math.min(from.length, to.length) > 1) return Infinity;
    let cost = surprise(deviation(totalSize(from), totalSize(to), ratio)) + 4 * extra + 5 * (kinds.size - 1);
    for (const source of from) {
      cost +=
        Math.min(...to.map((target) => strangeness(echoesOf(source, 0).calls, echoesOf(target, 1), answering))) / 3;
      if (to.some(({ fixtures }) => fixtures[0] && fixtures[0].value === source.fixtures[0]?.value)) cost -= 3;
    }
    return cost;
  });
  const matching: Matching = { pairs: inOrder(2), dropped: [], added: [] };
  for (const run of runs) {
    const [from, to] = sidesOf(run, sourceBody, body);
    if (to.length === 0) matching.dropped.push(...from);
    else if (from.length === 0) matching.added.push(...to);
    else {
      const regrouped = from.length > 1 ? 'merged' : to.length > 1 ? 'split' : undefined;
      matching.pairs.push({ source: joinPassages(from), target: joinPassages(to), regrouped });
    }
  }
  return matching;
}

/** The median of the blocks' ratios, which one faulty block cannot move, drawn toward the usual where they are few. */
function ownRatio(pairs: readonly Pair[], usual: number | undefined): number {
  const ratios = pairs.flatMap(({ source, target }) =>
    source.size >= 60 && target.size > 0 ? target.size / source.size : [],
  );
  const median = ratios.toSorted((a, b) => a - b)[ratios.length >> 1] ?? 1;
  const trust = ratios.length / (ratios.length + (usual ? 4 : 1));
  return median ** trust * (usual ?? 1) ** (1 - trust);
}

/** The median deviation of the blocks, as a multiple of the usual and drawn toward it. A free translator's is high. */
function ownSpread(pairs: readonly Pair[], ratio: number): number {
  const offs = pairs.flatMap(({ source, target }) =>
    source.size >= 40 ? Math.abs(deviation(source.size, target.size, ratio)) : [],
  );
  const median = offs.toSorted((a, b) => a - b)[(offs.length - 1) >> 1] ?? 0;
  return Math.min(2, (offs.length * (median / USUAL_DEVIATION) + 12) / (offs.length + 12));
}

export function compareDocuments(
  source: Document,
  from: string,
  translation: Document,
  targets: Passage[],
  to: string,
): Comparison {
  const sources = readSource(source);
  const usual = usualRatio(from, to);
  const matching = translation.unaligned
    ? matchByContent(sources, targets, usual ?? (totalSize(targets) + 1) / (totalSize(sources) + 1), [from, to])
    : matchByIds(sources, targets);
  // What Forge copied or derived renders nothing, and a description that it derived need not be anyone's source.
  const pairs = matching.pairs.filter(({ source: { block: original }, target: { block } }) => {
    if (block.kind !== 'description') return true;
    return block.by !== 'forge' && (original.by !== 'forge' || (!translation.unaligned && block.by === 'model'));
  });
  const sides = Array.from(pairs, (pair) => [readEchoes(pair.source, from), readEchoes(pair.target, to)] as const);
  const forward = measureAnswering(sides, [from, to]);
  const backward = measureAnswering(
    sides.map(([one, other]) => [other, one]),
    [from, to],
  );
  const ratio = ownRatio(pairs, usual);
  const written = pairs.filter(({ target }) => target.block.by !== 'forge').length;
  const isCloseBy = (writer: Block['by']): boolean => {
    const own = sides.filter((_, at) => pairs[at]!.target.block.by === writer);
    if (own.length === 0) return false;
    if (showsBond(own, [from, to], own.length === written ? forward.proven : undefined)) return true;
    // In a short text, one block that says something else may hide the bond of the others.
    const trials = own.length <= SHORT_TEXT ? own.map((_, at) => own.toSpliced(at, 1)) : [];
    return trials.some((others) => showsBond(others, [from, to]));
  };
  const bonds = { isClose: isCloseBy('model'), isPersonClose: isCloseBy('person') };
  const wordsOf = (side: 'source' | 'target'): number => pairs.reduce((sum, pair) => sum + pair[side].words.length, 10);
  const measures = {
    ratio,
    wordRatio: wordsOf('target') / wordsOf('source'),
    spread: ownSpread(pairs, ratio),
    forward,
    backward,
    ...bonds,
  };
  return { ...matching, pairs, language: from, targetLanguage: to, sources, ...measures };
}
