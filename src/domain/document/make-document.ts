import { sha256 } from '@/domain/hash';
import { type Anchors, withAnchors, withAnchorsOf } from './anchors';
import { type Block, bodyOf, isDerived, titleOf, DESCRIPTION, type Document, TITLE } from './document';
import { oneLine, plainText, shorten } from './plain-text';
import { type BlockText, splitBlocks } from './split-blocks';

export interface DocumentText {
  title: string;
  description?: string;
  body: string;
}

const DERIVED_DESCRIPTION_LENGTH = 155;

/** Hands out block ids. They follow from a block's first text, so a deleted block that is put back is known again. */
export function idSource(taken: Iterable<string> = []): (hash: string) => string {
  const used = new Set(taken);
  const repeats = new Map<string, number>();
  return (hash) => {
    const stem = hash.slice(0, 8);
    let id = stem;
    while (used.has(id)) {
      const count = (repeats.get(stem) ?? 1) + 1;
      repeats.set(stem, count);
      id = `${stem}-${count}`;
    }
    used.add(id);
    return id;
  };
}

/** A block with new text. It keeps its identity, and drops what was only true of the old text. */
export function rewriteBlock(block: Pick<Block, 'id' | 'kind'> & Anchors, text: string, by: Block['by']): Block {
  return withAnchorsOf({ id: block.id, kind: block.kind, text, hash: sha256(text), by }, block);
}

/** The start of the first real paragraph, or else the title. */
function deriveDescription(title: string, body: readonly BlockText[]): string {
  for (const block of body) {
    // Reference links need their definitions, which are not in the block; a row of badges has no words.
    const written = block.text
      .replace(/!\[[^[\]]*\](?:\[[^[\]]*\])?(?!\()/g, '')
      .replace(/\[([^[\]]*)\]\[[^[\]]*\]/g, '$1');
    const text = block.kind === 'paragraph' && !written.startsWith(':::') ? plainText({ ...block, text: written }) : '';
    if (text.length >= 20 && !/^\{[{%]/.test(text)) return shorten(text, DERIVED_DESCRIPTION_LENGTH);
  }
  return title;
}

/** Brings a derived description up to date with the text. */
export function withDerivedDescription(document: Document): Document {
  const description = document.blocks[1];
  if (!description || !isDerived(description)) return document;
  const text = deriveDescription(titleOf(document), bodyOf(document));
  if (text === description.text) return document;
  return { ...document, blocks: document.blocks.with(1, { ...description, text, hash: sha256(text) }) };
}

/** A new document. A missing description is derived from the text. */
export function makeDocument(text: DocumentText, by: Block['by']): Document {
  const body = splitBlocks(text.body);
  const title = oneLine(text.title);
  const description = oneLine(text.description ?? '');
  const nextId = idSource();
  return {
    blocks: withAnchors([
      rewriteBlock({ id: TITLE, kind: 'title' }, title, by),
      rewriteBlock(
        { id: DESCRIPTION, kind: 'description' },
        description || deriveDescription(title, body),
        description ? by : 'forge',
      ),
      ...body.map(({ kind, text }) => {
        const hash = sha256(text);
        return { id: nextId(hash), kind, text, hash, by };
      }),
    ]),
  };
}

/** The hash of a document's text, whoever wrote it. */
export function contentHash(document: Document): string {
  return sha256(document.blocks.map((block) => block.hash).join(''));
}
