import type { Document } from '@/domain/document/document';
import { joinPassages, type Passage, readSource, totalSize } from '../reading/read-document';
import { deviation, surprise, usualRatio } from './length-model';
import { type EchoRates, measureRates, showsBond, strangeness } from './echoes';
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
  sources: Passage[];
  /** How long this translator's blocks are, as a multiple of the source's. */
  ratio: number;
  /** How often the source is echoed in its place, and how often the translation is. */
  forward: EchoRates;
  backward: EchoRates;
  /**
   * Whether names and loanwords show a close rendering, which is expected to keep its source's sentences and words. A
   * text with no such bond is judged on figures, markup, language and length alone.
   */
  isClose: boolean;
}

/** Usual for professional translations between European languages. */
export const USUAL_RATES: EchoRates = { name: 0.6, word: 0.15 };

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

function matchByContent(sources: Passage[], targets: Passage[], ratio: number): Matching {
  const kindsOf = (passages: Passage[]): string => passages.map(({ kind }) => kind).join();
  const inOrder = (count: number): Pair[] =>
    targets.slice(0, count).map((target, at) => ({ source: sources[at]!, target }));
  if (kindsOf(sources) === kindsOf(targets)) return { pairs: inOrder(targets.length), dropped: [], added: [] };

  const [sourceBody, body] = [sources.slice(2), targets.slice(2)];
  const { runs } = matchRuns(sourceBody.length, body.length, (run) => {
    const [from, to] = sidesOf(run, sourceBody, body);
    if (from.length === 0 || to.length === 0) return 5;
    const kinds = new Set([...from, ...to].map(({ kind }) => kind));
    const extra = from.length + to.length - 2;
    if (extra > 0 && kinds.size > 1) return Infinity;
    let cost = surprise(deviation(totalSize(from), totalSize(to), ratio)) + 4 * extra + 5 * (kinds.size - 1);
    for (const source of from) {
      cost += Math.min(...to.map((target) => strangeness(source.echoes, target.echoes, USUAL_RATES))) / 2;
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
    ? matchByContent(sources, targets, usual ?? (totalSize(targets) + 1) / (totalSize(sources) + 1))
    : matchByIds(sources, targets);
  // What Forge copied or derived renders nothing, and a description that it derived need not be anyone's source.
  const pairs = matching.pairs.filter(({ source: { block: original }, target: { block } }) => {
    if (block.kind !== 'description') return true;
    return block.by !== 'forge' && (original.by !== 'forge' || (!translation.unaligned && block.by === 'model'));
  });
  const sides = pairs.map((pair) => [pair.source.echoes, pair.target.echoes] as const);
  const forward = measureRates(sides);
  const backward = measureRates(sides.map(([one, other]) => [other, one]));
  const isClose = showsBond(sides, forward);
  return { ...matching, pairs, language: from, sources, ratio: ownRatio(pairs, usual), forward, backward, isClose };
}
