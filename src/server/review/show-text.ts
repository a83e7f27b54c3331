import type { Adaptation, Block, BlockKind, Conflict, Document } from '@/domain/document/document';
import { isTranslatable } from '@/domain/document/mask';
import { type BlockChange, compareDocuments } from '@/domain/review/compare-documents';
import { type Run, wordDiff } from '@/domain/review/word-diff';

export interface ShownConflict extends Pick<Conflict, 'cause' | 'base' | 'at'> {
  proposal: Pick<Block, 'text' | 'by' | 'edited'>;
  /** From the block's text to the proposal. */
  difference: Run[];
  /** From the base to the source as it is now, where the source is what changed. */
  sourceChange?: Run[];
  /** How many more rivals wait behind this one. */
  later: number;
}

export interface ShownBlock extends Pick<Block, 'id' | 'text' | 'by' | 'edited'> {
  kind: BlockKind;
  html: string;
  adaptations: Adaptation[];
  canRegenerate: boolean;
  conflict?: ShownConflict;
  /** Since the version that was last approved. */
  change?: BlockChange;
}

export interface ShownText {
  blocks: ShownBlock[];
  /** Blocks of the approved version that this one has lost. */
  removed: BlockChange[];
}

interface Surroundings {
  renderBlock: (block: Block) => string;
  approved?: Document;
  source?: Document;
}

/** A document as the workspace shows it. */
export function showText(document: Document, { renderBlock, approved, source }: Surroundings): ShownText {
  const changes = approved ? compareDocuments(approved, document) : [];
  const changeOf = new Map(changes.map((change) => [change.blockId, change]));
  const sourceTexts = new Map(source?.blocks.map(({ id, text }) => [id, text]));
  const blocks = document.blocks.map((block): ShownBlock => {
    const { id, kind, text, by, edited, adaptations = [] } = block;
    const [conflict, change] = [showConflict(block, sourceTexts.get(id)), changeOf.get(id)];
    // Left out rather than undefined, which would cost a note in the answer for each of thousands of blocks.
    return {
      id,
      kind,
      text,
      by,
      adaptations,
      html: renderBlock(block),
      canRegenerate: !document.unaligned && isTranslatable(block),
      ...(edited && { edited }),
      ...(conflict && { conflict }),
      ...(change && { change }),
    };
  });
  return { blocks, removed: changes.filter(({ kind }) => kind === 'removed') };
}

function showConflict({ text, conflicts = [] }: Block, sourceText = ''): ShownConflict | undefined {
  if (!conflicts[0]) return undefined;
  const { cause, base, at, proposal } = conflicts[0];
  return {
    cause,
    base,
    at,
    proposal: { text: proposal.text, by: proposal.by, edited: proposal.edited },
    difference: wordDiff(text, proposal.text),
    sourceChange: cause === 'source' ? wordDiff(base, sourceText) : undefined,
    later: conflicts.length - 1,
  };
}
