import { withAnchorsOf } from '@/domain/document/anchors';
import type { Block, Conflict, Document } from '@/domain/document/document';
import { UserError } from '@/domain/errors';
import { type Signature, typedBlock } from './edit';

export function withConflicts({ conflicts: _, ...block }: Block, conflicts: readonly Conflict[] = []): Block {
  return conflicts.length > 0 ? { ...block, conflicts: [...conflicts] } : block;
}

/** Adds a rival text. A newer proposal from the model replaces its older one; people's proposals all stay. */
export function addConflict(block: Block, conflict: Conflict): Block {
  const others = (block.conflicts ?? []).filter(({ cause }) => cause === 'edit' || cause !== conflict.cause);
  return withConflicts(block, [...others, { ...conflict, proposal: withConflicts(conflict.proposal) }]);
}

/** Whether a block holds words that a person typed, as its text or as a rival to it. */
export function holdsPersonsText(block: Block): boolean {
  return block.by === 'person' || !!block.conflicts?.some(({ proposal }) => proposal.by === 'person');
}

/** Whether a person's rival was typed for an earlier source than the one that the block's own text renders. */
export function predatesSource(block: Block, { cause, proposal }: Conflict): boolean {
  return cause === 'edit' && block.by !== 'person' && proposal.sourceHash !== block.sourceHash;
}

export type Resolution = { blockId: string } & ({ keep: 'current' | 'proposal' } | { keep: 'merged'; text: string });

/** Settles the oldest conflict of each named block. The text that loses stays in the page's history. */
export function resolveConflicts(
  document: Document,
  resolutions: readonly Resolution[],
  signature: Signature,
): Document {
  const byBlock = new Map(resolutions.map((resolution) => [resolution.blockId, resolution]));
  const blocks = document.blocks.map((block) => {
    const resolution = byBlock.get(block.id);
    const [conflict, ...later] = block.conflicts ?? [];
    if (!resolution || !conflict) return block;
    byBlock.delete(block.id);
    const { proposal, cause } = conflict;
    if (resolution.keep === 'proposal') {
      const taken = withAnchorsOf({ ...proposal, id: block.id }, block);
      return withConflicts(predatesSource(block, conflict) ? { ...taken, sourceHash: block.sourceHash } : taken, later);
    }
    const chosen = resolution.keep === 'merged' ? typedBlock(block, resolution.text, signature) : block;
    // The person has now seen the new source, and says that this text renders it.
    return withConflicts(cause === 'source' ? { ...chosen, sourceHash: proposal.sourceHash } : chosen, later);
  });
  if (byBlock.size > 0) throw new UserError('That conflict is settled already; reload the page.', 'conflict');
  return { ...document, blocks };
}
