import { withAnchorsOf } from '@/domain/document/anchors';
import type { Block, Document } from '@/domain/document/document';

/** `block` as the translation of `source`. */
export function rendering(block: Block, source: Block): Block {
  return withAnchorsOf({ ...block, id: source.id, sourceHash: source.hash }, source);
}

/**
 * Ties a person's translation to its source, block by block, where both have the same kinds of block in the same order.
 * Any other is marked unaligned, and only shares its source's anchors if it has as many headings.
 */
export function alignTranslation(source: Document, translation: Document): Document {
  const { blocks, orphans } = translation;
  const kept = orphans && { orphans };
  if (blocks.length === source.blocks.length && blocks.every((block, at) => block.kind === source.blocks[at]!.kind)) {
    return { blocks: blocks.map((block, at) => rendering(block, source.blocks[at]!)), ...kept };
  }
  const isHeading = (block: Block): boolean => block.kind === 'heading';
  const headings = source.blocks.filter(isHeading);
  const sharesAnchors = headings.length === blocks.filter(isHeading).length;
  return {
    blocks: blocks.map(({ sourceHash: _, ...block }) =>
      sharesAnchors && isHeading(block) ? withAnchorsOf(block, headings.shift()) : block,
    ),
    unaligned: true,
    ...kept,
  };
}
