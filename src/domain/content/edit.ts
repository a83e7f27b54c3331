import { indexById } from '@/domain/collections';
import { type Block, bodyOf, type Document, isPlainText, toMarkdown } from '@/domain/document/document';
import { makeDocument, rewriteBlock } from '@/domain/document/make-document';
import { oneLine } from '@/domain/document/plain-text';
import { splitBlocks } from '@/domain/document/split-blocks';
import { UserError } from '@/domain/errors';
import { MAX_STRING_CHARACTERS } from '@/domain/strings/keys';
import { carryIdentity } from './carry-identity';

/** Who typed a text, and when. */
export type Signature = NonNullable<Block['edited']>;

export interface Edits {
  /** New text by block id. In a source text it may be empty, or hold several blocks. */
  texts: Record<string, string>;
  /** A source text's body blocks in a new order. */
  order?: string[];
}

const MAX_PLAIN_TEXT = 500;

/** A person's new text for one block, which must stay one block of its kind. */
export function typedBlock(block: Block, typed: string, signature: Signature): Block {
  const text = isPlainText(block) ? plainLine(block, typed) : singleBlock(block, typed);
  if (text === block.text) return block;
  const adaptations = block.adaptations?.filter(({ to }) => text.includes(to));
  return {
    ...rewriteBlock(block, text, 'person'),
    edited: signature,
    ...(block.sourceHash && { sourceHash: block.sourceHash }),
    ...(adaptations?.length && { adaptations }),
  };
}

function plainLine(block: Block, typed: string): string {
  const text = oneLine(typed);
  const most = block.kind === 'string' ? MAX_STRING_CHARACTERS : MAX_PLAIN_TEXT;
  if (text === '' || text.length > most) {
    throw new UserError(`The ${block.kind} must have 1 to ${most} characters; change it and save again.`);
  }
  return text;
}

function singleBlock(block: Block, typed: string): string {
  const [only, ...more] = splitBlocks(typed);
  if (only?.kind !== block.kind || more.length > 0) {
    throw new UserError(
      `This block must stay one ${block.kind}; to add, remove or reshape blocks, edit the source text.`,
    );
  }
  return only.text;
}

/** A person's edits to a document. An aligned translation keeps its source's structure; any other text may change it. */
export function applyEdits(document: Document, { texts, order }: Edits, signature: Signature): Document {
  const byId = indexById(document.blocks);
  if (Object.keys(texts).some((id) => !byId.has(id))) {
    throw new UserError('A block that was edited is not in this revision; reload the page.', 'conflict');
  }
  const edit = (block: Block): Block => (block.id in texts ? typedBlock(block, texts[block.id]!, signature) : block);
  if (document.blocks[0]!.sourceHash) return { ...document, blocks: document.blocks.map(edit) };

  const position = new Map(order?.map((id, at) => [id, at]));
  const body = bodyOf(document)
    .toSorted((a, b) => (position.get(a.id) ?? position.size) - (position.get(b.id) ?? position.size))
    .map((block) => ({ text: texts[block.id] ?? block.text }));
  const typed = bodyOf(makeDocument({ title: '', body: toMarkdown(body) }, 'person'));
  const blocks = [...document.blocks.slice(0, 2).map(edit), ...typed.map((block) => ({ ...block, edited: signature }))];
  return carryIdentity(document, { blocks });
}
