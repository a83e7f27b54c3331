import { indexById } from '@/domain/collections';
import { withAnchorsOf } from '@/domain/document/anchors';
import { type Block, type Document, isDerived } from '@/domain/document/document';
import { rewriteBlock, withDerivedDescription } from '@/domain/document/make-document';
import { isTranslatable } from '@/domain/document/mask';
import type { BlockRequest } from '@/domain/writing/tasks';
import { rendering } from './align';
import { addConflict, holdsPersonsText, withConflicts } from './conflicts';
import { applyRedo, isRedoTarget, type RedoTargets } from './redo';

/** A translation that is to follow its source. */
export interface Propagation {
  source: Document;
  head?: Document;
  /** The source that `head` was made from. */
  earlierSource?: Document;
  redo: RedoTargets;
  /** False once a real model is connected: the demo's text is then stale. */
  keepsDemoText: boolean;
}

export interface PropagationPlan {
  /** What the model must write. */
  requests: BlockRequest[];
  /** What the translation memory supplies. */
  reused: Block[];
  /** Blocks that are good as they are, or reused, by id. */
  kept: Map<string, Block>;
  /** Ids of people's blocks that will become conflicts. */
  conflicts: string[];
}

function blocksOf(head: Document | undefined): Map<string, Block> {
  return indexById(head ? [...(head.orphans ?? []), ...(head.unaligned ? [] : head.blocks)] : []);
}

function renders(block: Block | undefined, source: Block, keepsDemoText: boolean): boolean {
  return block?.sourceHash === source.hash && (keepsDemoText || !block.demo);
}

function awaitsChoice(block: Block | undefined, source: Block, keepsDemoText: boolean): boolean {
  return !!block?.conflicts?.some(
    ({ cause, proposal }) => cause === 'source' && renders(proposal, source, keepsDemoText),
  );
}

/** Where a source's description is derived, so is its translation's, unless a person has written one. */
export function derivesItsOwn(translated: Block | undefined, source: Block): boolean {
  return isDerived(source) && !(translated && holdsPersonsText(translated));
}

/** The source blocks that have no current translation. */
export function changedBlocks({ source, head, keepsDemoText }: Propagation): Block[] {
  const existing = blocksOf(head);
  return source.blocks.filter((block) => {
    const translated = existing.get(block.id);
    return !renders(translated, block, keepsDemoText) && !awaitsChoice(translated, block, keepsDemoText);
  });
}

/** Decides what each block needs. `memory` holds approved translations by the hash of their source block. */
export function planPropagation(propagation: Propagation, memory: ReadonlyMap<string, Block>): PropagationPlan {
  const existing = blocksOf(propagation.head);
  const earlier = indexById(propagation.earlierSource?.blocks ?? []);
  const changed = new Set(changedBlocks(propagation));
  const plan: PropagationPlan = { requests: [], reused: [], kept: new Map(), conflicts: [] };

  for (const block of propagation.source.blocks) {
    const translated = existing.get(block.id);
    const feedback = isRedoTarget(translated, propagation.redo) ? propagation.redo.get(block.id)!.feedback : undefined;
    if (!changed.has(block) && feedback === undefined) {
      plan.kept.set(block.id, translated!);
      continue;
    }
    if (!isTranslatable(block) || derivesItsOwn(translated, block)) continue;
    if (translated?.by === 'person') plan.conflicts.push(block.id);
    const remembered = feedback === undefined ? memory.get(block.hash) : undefined;
    // A copy of a person's description would be taken for a derived one.
    if (remembered?.kind === block.kind && (block.kind !== 'description' || remembered.by === 'model')) {
      // The person's own text lives on in the page that they wrote it for; this is a copy.
      const copy = rewriteBlock(block, remembered.text, remembered.by === 'model' ? 'model' : 'forge');
      const reused = rendering(
        { ...copy, ...(remembered.adaptations && { adaptations: remembered.adaptations }) },
        block,
      );
      plan.reused.push(reused);
      plan.kept.set(block.id, reused);
      continue;
    }
    const isUsable = translated && (propagation.keepsDemoText || !translated.demo);
    const sourceText = changed.has(block) && isUsable ? earlierText(translated, earlier) : undefined;
    plan.requests.push({
      blockId: block.id,
      ...(isUsable && { previous: { text: translated.text, sourceText } }),
      ...(feedback && { feedback }),
    });
  }
  return plan;
}

/** The source text that a translated block renders. */
function earlierText(translated: Block, earlier: Map<string, Block>): string | undefined {
  const source = earlier.get(translated.id);
  if (source?.hash === translated.sourceHash) return source?.text;
  return translated.conflicts?.find(({ cause }) => cause === 'source')?.base;
}

/**
 * The translation that follows the source, given new text for some blocks. `head` may be newer than the one that was
 * planned for; undefined means that it then needs text that `proposals` lacks.
 */
export function applyPropagation(
  propagation: Propagation,
  proposals: readonly Block[],
  now: string,
): Document | undefined {
  const { source, head, redo, keepsDemoText } = propagation;
  const existing = blocksOf(head);
  const earlier = indexById(propagation.earlierSource?.blocks ?? []);
  const proposed = indexById(proposals);

  function follow(block: Block): Block | undefined {
    const found = existing.get(block.id);
    const translated = found && withAnchorsOf(found, block);
    const written = proposed.get(block.id);
    const copy = (): Block => rendering(rewriteBlock(block, block.text, 'forge'), block);
    if (derivesItsOwn(translated, block)) return copy();
    if (translated && renders(translated, block, keepsDemoText)) {
      const open = translated.conflicts?.filter(({ cause }) => cause !== 'source');
      return applyRedo(withConflicts(translated, open), written, redo, now);
    }
    if (!written && awaitsChoice(translated, block, keepsDemoText)) return translated;
    const proposal = isTranslatable(block) ? written : copy();
    if (!proposal) return undefined;
    // Code that a person copied unchanged is not their wording, but a word that they left as it is may be.
    const isTheirs =
      translated?.by === 'person' && (translated.hash !== translated.sourceHash || isTranslatable(translated));
    const rivals = translated?.conflicts?.filter(({ cause }) => cause === 'edit');
    if (!isTheirs) return withConflicts(proposal, rivals);
    if (proposal.hash === translated.hash) return withConflicts(rendering(translated, block), rivals);
    return addConflict(translated, {
      cause: 'source',
      base: earlierText(translated, earlier) ?? '',
      proposal,
      at: now,
    });
  }

  const blocks = source.blocks.map(follow);
  if (!blocks.every((block) => block !== undefined)) return undefined;
  const placed = new Set(source.blocks.map(({ id }) => id));
  const replaced = head?.unaligned ? head.blocks.map((block) => ({ ...block, id: `${block.id}@${now}` })) : [];
  const orphans = [...existing.values(), ...replaced].filter(
    (block) => !placed.has(block.id) && holdsPersonsText(block),
  );
  return withDerivedDescription({ blocks, ...(orphans.length > 0 && { orphans }) });
}
