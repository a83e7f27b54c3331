// The shape of a text. This file has no imports, so the browser can use it.

export type BlockKind =
  | 'title'
  | 'description'
  | 'heading'
  | 'paragraph'
  | 'list'
  | 'table'
  | 'quote'
  | 'html'
  | 'footnote'
  | 'code'
  | 'rule'
  | 'definition'
  // A file of interface strings: two labels in place of the title and the description, then its keys.
  | 'label'
  | 'string';

/** A fact that a transcreation changed on purpose. `from` is quoted from the source, `to` from the translation. */
export interface Adaptation {
  kind: 'currency' | 'unit' | 'place' | 'example' | 'other';
  from: string;
  to: string;
}

/** A rival to a block's text. The block keeps its text, and its revision cannot be approved, until a person chooses. */
export interface Conflict {
  /**
   * `source`: the source changed under a person's text. `edit`: two people, or a person and a file, changed it.
   * `request`: someone asked the model for a block that a person wrote.
   */
  cause: 'source' | 'edit' | 'request';
  /** What both sides started from: the earlier source text, or the earlier text of this block. */
  base: string;
  proposal: Block;
  /** ISO time at which the proposal arrived. */
  at: string;
}

export interface Block {
  /** Stable through edits and moves. An aligned translation uses its source block's id. */
  id: string;
  kind: BlockKind;
  /** One top-level Markdown element; one line of plain text for the title, the description and a string. */
  text: string;
  /** SHA-256 of `text`. */
  hash: string;
  /** `forge` marks what was copied or derived without anyone writing it, such as code in a translation. */
  by: 'person' | 'model' | 'forge';
  /** In an aligned translation, the hash of the source block that this text renders. */
  sourceHash?: string;
  /** A heading's anchor, taken from the source language so that links land in every language. */
  anchor?: string;
  /** The anchors that it had before it was renamed, where links still land. Never empty. */
  formerAnchors?: string[];
  adaptations?: Adaptation[];
  /** Written by the demo model. */
  demo?: true;
  /** Who typed a person's text, or the file it came from, and when (ISO). */
  edited?: { by: string; at: string };
  /** Oldest first; never empty. */
  conflicts?: Conflict[];
}

export interface Document {
  /** The title (id `title`), the description (id `description`), then the body. */
  blocks: Block[];
  /** A person's translation whose structure differs from its source; its blocks have ids of their own. */
  unaligned?: true;
  /** The source of an unaligned translation has changed since, so a person must look at it. */
  stale?: true;
  /** People's blocks whose source block is gone. They are not published; they return if it does. */
  orphans?: Block[];
}

export const TITLE = 'title';
export const DESCRIPTION = 'description';

export function titleOf(document: Document): string {
  return document.blocks[0]?.text ?? '';
}

export function descriptionOf(document: Document): string {
  return document.blocks[1]?.text ?? '';
}

export function bodyOf(document: Document): Block[] {
  return document.blocks.slice(2);
}

export function isPlainText(block: Pick<Block, 'kind'>): boolean {
  return block.kind === 'title' || block.kind === 'description' || block.kind === 'string';
}

export function isStringFile(document: Document): boolean {
  return document.blocks[0]?.kind === 'label';
}

export function toMarkdown(blocks: readonly Pick<Block, 'text'>[]): string {
  return blocks.map((block) => block.text).join('\n\n');
}

export function hasConflict(document: Document): boolean {
  return document.blocks.some((block) => block.conflicts);
}

/** Whether two documents have the same blocks in the same order, whatever their text. */
export function hasSameOrder(one: Document, other: Document): boolean {
  return one.blocks.length === other.blocks.length && one.blocks.every(({ id }, at) => id === other.blocks[at]!.id);
}

/** A description that nobody wrote, and that follows its text's first paragraph. */
export function isDerived(block: Block | undefined): boolean {
  return block?.kind === 'description' && block.by === 'forge';
}
