import type { BlockKind } from '@/domain/document/document';
import { counted } from '@/domain/format';
import { type Comparison, type Pair, USUAL_RATES } from '../compare/compare-documents';
import { deviation, surprise } from '../compare/length-model';
import { strangeness } from '../compare/echoes';
import type { Passage } from '../reading/read-document';
import { excerpt } from '../reading/read-sentences';
import type { Fault, Subject } from '../subject';

const NAMES: Partial<Record<BlockKind, string>> = {
  html: 'piece of HTML',
  code: 'code block',
  definition: 'link definition',
};
const PARTS = {
  li: 'list item',
  tr: 'table row',
  th: 'table column',
  pre: 'code block',
  blockquote: 'quotation',
  ol: 'numbered list',
  ul: 'bulleted list',
  empty: 'empty cell or item',
};
const FARTHEST = 30;

function nameOf({ kind }: Passage): string {
  return NAMES[kind] ?? kind;
}

function describeDifference({ source, target }: Pair): string | undefined {
  if (source.kind !== target.kind && source.block.kind === target.block.kind)
    return `This list has ${target.kind === 'list' ? 'several items' : 'one item'}, unlike the source’s.`;
  if (source.kind !== target.kind) return `This is a ${nameOf(target)}, but the source has a ${nameOf(source)}.`;
  if (source.kind === 'html' || source.shape.join() === target.shape.join()) return undefined;
  if (source.kind === 'heading' && source.shape[0] !== target.shape[0]) {
    return `This heading is of level ${target.shape[0]![1]}, but the source’s is of level ${source.shape[0]![1]}.`;
  }
  for (const [tag, name] of Object.entries(PARTS)) {
    const [wanted, written] = [source, target].map(({ shape }) => shape.filter((part) => part === tag).length);
    if (wanted !== written)
      return `This has ${counted(written!, name, name.replace(/( or item)?$/, 's'))}, but the source has ${wanted}.`;
  }
  return `The parts of this ${nameOf(target)} are nested or divided differently from the source’s.`;
}

const MARKS = [/["“”„«»]/, /[?？]/, /[:：]$/];

/** Two blocks that each fit the other's source far better than their own. */
function* findSwaps(comparison: Comparison): Iterable<Fault> {
  const { pairs, ratio, isClose } = comparison;
  // In a short text the swap itself may be what hides the bond.
  if (!isClose && pairs.length > 10) return;
  const { forward, backward } = isClose ? comparison : { forward: USUAL_RATES, backward: USUAL_RATES };
  const body = pairs.filter(({ source, regrouped }) => source.size > 0 && !regrouped && source.shape.length > 0);
  const marks = new Map(
    body.flatMap(({ source, target }) =>
      [source, target].map((side) => [side, MARKS.map((mark) => mark.test(side.prose))]),
    ),
  );
  const misfit = (source: Passage, target: Passage): number =>
    surprise(deviation(source.size, target.size, ratio)) +
    0.4 * (strangeness(source.echoes, target.echoes, forward) + strangeness(target.echoes, source.echoes, backward)) +
    marks.get(source)!.filter((mark, at) => mark !== marks.get(target)![at]).length * 1.2;
  const own = body.map(({ source, target }) => misfit(source, target));
  const swapped = new Set<Pair>();
  for (const [at, one] of body.entries()) {
    // Only a block that fits badly is tried far from its place.
    const reach = own[at]! > 2 ? FARTHEST : own[at]! > -1 ? 1 : 0;
    for (let next = Math.max(0, at - reach); next <= Math.min(body.length - 1, at + reach); next++) {
      const other = body[next]!;
      const needed = isClose && Math.abs(next - at) === 1 ? 3.5 : 9;
      if (one.source.kind !== other.source.kind || swapped.has(one) || swapped.has(other) || own[next]! < -3) continue;
      const gain = own[at]! + own[next]! - misfit(one.source, other.target) - misfit(other.source, one.target);
      if (gain < needed) continue;
      swapped.add(one).add(other);
      yield [one.target, 'doubt', `This seems to have changed places with ${excerpt(other.target.prose)}.`];
      yield [other.target, 'doubt', `This seems to have changed places with ${excerpt(one.target.prose)}.`];
    }
  }
}

/** Check 3: headings, lists, tables and blocks match the source, in its order. */
export function* checkStructure({ comparison }: Subject): Iterable<Fault> {
  if (!comparison) return;
  for (const source of comparison.dropped) {
    yield [
      null,
      'blocking',
      `The source’s ${nameOf(source)} ${excerpt(source.prose || source.block.text)} is missing.`,
    ];
  }
  for (const target of comparison.added) yield [target, 'blocking', `This ${nameOf(target)} is not in the source.`];
  for (const pair of comparison.pairs) {
    const { target, regrouped } = pair;
    const difference = regrouped ? undefined : describeDifference(pair);
    if (difference) yield [target, target.block.by === 'person' ? 'warning' : 'blocking', difference];
    if (regrouped === 'merged') yield [target, 'doubt', 'This one block stands for several of the source.'];
    if (regrouped === 'split') yield [target, 'doubt', 'One block of the source has become several here.'];
  }
  yield* findSwaps(comparison);
}
