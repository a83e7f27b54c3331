import type { BlockKind } from '@/domain/document/document';
import { counted } from '@/domain/format';
import type { Pair } from '../compare/compare-documents';
import { findSwaps } from '../compare/find-swaps';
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
  for (const [one, other] of findSwaps(comparison)) {
    yield [one, 'doubt', `This seems to have changed places with ${excerpt(other.prose)}.`];
    yield [other, 'doubt', `This seems to have changed places with ${excerpt(one.prose)}.`];
  }
}
