import GithubSlugger from 'github-slugger';
import { unique } from '@/domain/collections';
import type { Block } from './document';
import { plainText } from './plain-text';

/** `## Costs {#price}` names its own anchor, as do `{ #price }` and `{: #price .wide }`. */
export const EXPLICIT_ANCHOR = /\{:? *#([^\s{}"<>]+)(?: [^{}]*)?\}\s*$/;

export type Anchors = Pick<Block, 'anchor' | 'formerAnchors'>;

/** `block` with the anchors of another, if that has any. */
export function withAnchorsOf(block: Block, { anchor, formerAnchors }: Anchors = {}): Block {
  if (!anchor) return block;
  const { formerAnchors: _, ...rest } = block;
  return { ...rest, anchor, ...(formerAnchors?.length && { formerAnchors }) };
}

/**
 * Gives each heading the anchor that GitHub and Hugo would, so that links written for them land. It keeps its former
 * ones until another heading takes them.
 */
export function withAnchors(blocks: Block[]): Block[] {
  const slugger = new GithubSlugger();
  const anchors = blocks.map((block) => {
    if (block.kind !== 'heading') return undefined;
    const text = plainText(block);
    return EXPLICIT_ANCHOR.exec(text)?.[1] ?? (slugger.slug(text) || slugger.slug('section'));
  });
  const taken = new Set(anchors);
  return blocks.map((block, at) => {
    if (!block.anchor) return withAnchorsOf(block, { anchor: anchors[at] });
    const formerAnchors = unique([...(block.formerAnchors ?? []), block.anchor]).filter((one) => !taken.has(one));
    for (const former of formerAnchors) taken.add(former);
    return withAnchorsOf(block, { anchor: anchors[at], formerAnchors });
  });
}
