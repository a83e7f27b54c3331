import { predatesSource } from '@/domain/content/conflicts';
import { mayRegenerate } from '@/domain/content/redo';
import { type Block, type Conflict, type Document, isPlainText } from '@/domain/document/document';
import { type BlockChange, compareDocuments } from '@/domain/review/compare-documents';
import { type Run, wordDiff } from '@/domain/review/word-diff';

export interface ShownConflict extends Pick<Conflict, 'cause' | 'base' | 'at'> {
  proposal: Pick<Block, 'text' | 'by' | 'edited'>;
  /** From the block's text to the proposal. */
  difference: Run[];
  /** From the base to the source as it is now, where the source is what changed. */
  sourceChange?: Run[];
  /** The proposal was typed before the source last changed. */
  predatesSource: boolean;
  /** How many more rivals wait behind this one. */
  later: number;
}

/** As much of a block as it takes to read it. What is absent or empty is left out, since a text may have thousands. */
export interface ReadBlock extends Pick<Block, 'id' | 'kind' | 'text'> {
  /** Absent for plain text. */
  html?: string;
  /** Since the version that was last approved. */
  change?: BlockChange;
}

export interface ShownBlock extends ReadBlock, Pick<Block, 'by' | 'edited' | 'adaptations'> {
  canRegenerate: boolean;
  conflict?: ShownConflict;
}

export interface ShownText<Shown = ShownBlock> {
  blocks: Shown[];
  /** Blocks of the approved version that this one has lost. */
  removed: BlockChange[];
}

interface Surroundings {
  renderBlock: (block: Block) => string;
  approved?: Document;
}

/** A document to read, as a source is beside its translation. */
export function readText(document: Document, { renderBlock, approved }: Surroundings): ShownText<ReadBlock> {
  const changes = approved && approved !== document ? compareDocuments(approved, document) : [];
  const changeOf = new Map(changes.map((change) => [change.blockId, change]));
  const blocks = document.blocks.map((block) => {
    const read: ReadBlock = { id: block.id, kind: block.kind, text: block.text };
    if (!isPlainText(block)) read.html = renderBlock(block);
    if (changeOf.has(block.id)) read.change = changeOf.get(block.id);
    return read;
  });
  return { blocks, removed: changes.filter(({ kind }) => kind === 'removed') };
}

/** A document to work on. */
export function showText(document: Document, surroundings: Surroundings, source?: Document): ShownText {
  const { blocks, removed } = readText(document, surroundings);
  const sourceTexts = new Map(source?.blocks.map(({ id, text }) => [id, text]));
  const shown = document.blocks.map((block, at) => {
    const { id, by, edited, adaptations, conflicts } = block;
    const one: ShownBlock = Object.assign(blocks[at]!, {
      by,
      canRegenerate: !document.unaligned && mayRegenerate(block),
    });
    if (edited) one.edited = edited;
    if (adaptations?.length) one.adaptations = adaptations;
    if (conflicts?.length) one.conflict = showConflict(block, sourceTexts.get(id));
    return one;
  });
  return { blocks: shown, removed };
}

function showConflict(block: Block, sourceText = ''): ShownConflict | undefined {
  const { text, conflicts = [] } = block;
  if (!conflicts[0]) return undefined;
  const { cause, base, at, proposal } = conflicts[0];
  return {
    cause,
    base,
    at,
    proposal: { text: proposal.text, by: proposal.by, edited: proposal.edited },
    difference: wordDiff(text, proposal.text),
    sourceChange: cause === 'source' ? wordDiff(base, sourceText) : undefined,
    predatesSource: predatesSource(block, conflicts[0]),
    later: conflicts.length - 1,
  };
}
