import GithubSlugger from 'github-slugger';
import type { Block } from './document';
import { plainText } from './plain-text';

/** `## Costs {#price}` names its own anchor, as do `{ #price }` and `{: #price .wide }`. */
export const EXPLICIT_ANCHOR = /\{:? *#([^\s{}"<>]+)(?: [^{}]*)?\}\s*$/;

/** Gives each heading the anchor that GitHub and Hugo would, so that links written for them land. */
export function withAnchors(blocks: Block[]): Block[] {
  const slugger = new GithubSlugger();
  return blocks.map((block) => {
    if (block.kind !== 'heading') return block;
    const text = plainText(block);
    return { ...block, anchor: EXPLICIT_ANCHOR.exec(text)?.[1] ?? (slugger.slug(text) || slugger.slug('section')) };
  });
}
