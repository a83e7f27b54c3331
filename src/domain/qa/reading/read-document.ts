import type { Block, Document } from '@/domain/document/document';
import { type Markup, readDefinitions, readMarkup } from './read-markup';

export interface Passage extends Markup {
  block: Block;
}

const readings = new WeakMap<Document, Passage[]>();

/** A document's blocks, taken apart. A source is read once for all its translations. */
export function readDocument(document: Document): Passage[] {
  let passages = readings.get(document);
  if (!passages) {
    const definitions = readDefinitions(document.blocks);
    passages = document.blocks.map((block) => ({ block, ...readMarkup(block, definitions) }));
    readings.set(document, passages);
  }
  return passages;
}
