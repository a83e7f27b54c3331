// A page that is not translated yet, or lags behind its source, goes to a translator with those blocks empty.
import { indexById } from '@/domain/collections';
import { rendering } from '@/domain/content/align';
import { mergeDocuments } from '@/domain/content/merge';
import type { Block, Document } from '@/domain/document/document';
import { rewriteBlock } from '@/domain/document/make-document';

export function isOpen({ text }: Block): boolean {
  return text === '';
}

/** The translation's blocks that render `source`, and an empty one in place of each other. */
export function withOpenBlocks(source: Document, translation: Document | undefined): Document {
  const translated = indexById(translation?.blocks ?? []);
  return {
    blocks: source.blocks.map((block) => {
      const known = translated.get(block.id);
      return known?.sourceHash === block.hash ? known : rendering(rewriteBlock(block, '', 'forge'), block);
    }),
  };
}

/** Merges a translator's blocks into `head`. Where the model has filled an open block meanwhile, theirs replaces it. */
export function mergeReturned(exported: Document, head: Document, typed: readonly Block[], now: string): Document {
  const [heads, mine] = [indexById(head.blocks), indexById(typed)];
  const base = exported.blocks.map((block) => {
    const rival = heads.get(block.id);
    return isOpen(block) && rival?.by !== 'person' && rival?.sourceHash === block.sourceHash ? rival! : block;
  });
  return mergeDocuments({ blocks: base }, head, { blocks: base.map((block) => mine.get(block.id) ?? block) }, now);
}
