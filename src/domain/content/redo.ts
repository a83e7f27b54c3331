import { groupBy } from '@/domain/collections';
import { type Block, type Document, isDerived } from '@/domain/document/document';
import { isTranslatable } from '@/domain/document/mask';
import type { Finding } from '@/domain/qa/report';
import { addConflict, withConflicts } from './conflicts';

/** Blocks to ask for again, by id. `hash` is the text that is meant: a block that has changed since is left alone. */
export type RedoTargets = ReadonlyMap<string, { hash: string; feedback: string }>;

export const NO_REDO: RedoTargets = new Map();

export function isRedoTarget(block: Block | undefined, targets: RedoTargets): block is Block {
  return block !== undefined && targets.get(block.id)?.hash === block.hash;
}

/** Whether a person may ask the model for this block. A translation's derived description follows its paragraph. */
export function mayRegenerate(block: Block): boolean {
  return isTranslatable(block) && !(isDerived(block) && block.sourceHash);
}

/** The model's blocks that QA found fault with. A person's text is never among them. */
export function targetsOfFindings(document: Document, findings: readonly Finding[]): RedoTargets {
  const serious = findings.filter(({ severity }) => severity !== 'warning');
  const byBlock = groupBy(serious.length > 0 ? serious : findings, (finding) => finding.blockId);
  // Of the findings about a whole text, only these are mended by writing all of it again.
  const general =
    byBlock
      .get(null)
      ?.filter(({ check, severity }) => severity === 'blocking' && (check === 'language' || check === 'length')) ?? [];
  return new Map(
    document.blocks.flatMap((block) => {
      const feedback = [...general, ...(byBlock.get(block.id) ?? [])].map(({ message }) => message).join(' ');
      return block.by === 'model' && feedback && isTranslatable(block)
        ? [[block.id, { hash: block.hash, feedback }]]
        : [];
    }),
  );
}

export function targetsOfRequest(document: Document, blockIds: readonly string[], instruction: string): RedoTargets {
  const wanted = new Set(blockIds);
  const blocks = document.blocks.filter((block) => wanted.has(block.id));
  return new Map(blocks.map(({ id, hash }) => [id, { hash, feedback: instruction }]));
}

/** Takes the model's new text for a block that was asked for again. Beside a person's text it is only a proposal. */
export function applyRedo(block: Block, proposal: Block | undefined, targets: RedoTargets, now: string): Block {
  if (!proposal || !isRedoTarget(block, targets) || (proposal.hash === block.hash && !block.demo)) return block;
  if (block.by === 'person') return addConflict(block, { cause: 'request', base: block.text, proposal, at: now });
  return withConflicts(proposal, block.conflicts);
}
