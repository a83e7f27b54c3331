import { diffArrays } from 'diff';
import { indexById } from '@/domain/collections';
import type { Document } from '@/domain/document/document';
import { type Run, wordDiff } from './word-diff';

export interface BlockChange {
  blockId: string;
  kind: 'added' | 'removed' | 'reworded' | 'moved' | 'proposed';
  runs: Run[];
}

const MOST_MOVES = 1000;

/** The blocks that differ, in the later text's order, and then those that it has lost. */
export function compareDocuments(before: Document | undefined, after: Document): BlockChange[] {
  const [earlier, later] = [indexById(before?.blocks ?? []), indexById(after.blocks)];
  const order = diffArrays(
    [...earlier.keys()].filter((id) => later.has(id)),
    [...later.keys()].filter((id) => earlier.has(id)),
    { maxEditLength: MOST_MOVES },
  );
  const moved = new Set(order?.flatMap(({ added, value }) => (added ? value : [])));
  const kept = after.blocks.flatMap(({ id: blockId, text }): BlockChange | [] => {
    const old = earlier.get(blockId);
    if (!old) return { blockId, kind: 'added', runs: [{ text, change: 'added' }] };
    if (old.text !== text) return { blockId, kind: 'reworded', runs: wordDiff(old.text, text) };
    return moved.has(blockId) ? { blockId, kind: 'moved', runs: [{ text }] } : [];
  });
  const lost = [...earlier.values()]
    .filter(({ id }) => !later.has(id))
    .map(({ id, text }): BlockChange => ({ blockId: id, kind: 'removed', runs: [{ text, change: 'removed' }] }));
  return [...kept, ...lost];
}

/** The rival texts that a document has and an earlier one has not, each against its block's own text. */
export function newProposals(before: Document | undefined, after: Document): BlockChange[] {
  const rivalsOf = (document?: Document): { key: string; text: string; proposed: string }[] =>
    (document?.blocks ?? []).flatMap(({ id, text, conflicts = [] }) =>
      conflicts.map(({ proposal, at }) => ({ key: `${id} ${proposal.hash} ${at}`, text, proposed: proposal.text })),
    );
  const known = new Set(rivalsOf(before).map(({ key }) => key));
  return rivalsOf(after)
    .filter(({ key }) => !known.has(key))
    .map(({ key, text, proposed }) => ({ blockId: key, kind: 'proposed', runs: wordDiff(text, proposed) }));
}
