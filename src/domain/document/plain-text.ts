import { decodeHTML } from 'entities';
import type { Token } from 'markdown-it';
import { type Block, isPlainText } from './document';
import { markdown } from './markdown';

/** What a reader sees of inline tokens. */
export function inlineText(tokens: readonly Token[]): string {
  let text = '';
  for (const token of tokens) {
    if (token.type === 'text' || token.type === 'code_inline') text += token.content;
    else if (token.type === 'softbreak' || token.type === 'hardbreak') text += ' ';
  }
  return text;
}

/** What a reader sees of a block, on one line. */
export function plainText(block: Pick<Block, 'kind' | 'text'>): string {
  if (isPlainText(block)) return block.text;
  const parts = markdown.parse(block.text, {}).map((token) => {
    if (token.type === 'html_block') return decodeHTML(token.content.replace(/<[^<>]*>/g, ' '));
    return token.children ? inlineText(token.children) : '';
  });
  return oneLine(parts.join(' '));
}

/** Text for a title or a name. No-break spaces stay, since French needs them. */
export function oneLine(text: string): string {
  // A lone space is not matched: replacing each with itself would be most of the cost.
  return text
    .replace(/(?: (?=[ \p{Cc}\p{Cs}\u2028\u2029])|[\p{Cc}\p{Cs}\u2028\u2029])[ \p{Cc}\p{Cs}\u2028\u2029]*/gu, ' ')
    .trim();
}

/** Cuts at a sentence's end where there is one, and otherwise between words. */
export function shorten(text: string, length: number): string {
  if (text.length <= length) return text;
  const head = text.slice(0, length).replace(/\p{Cs}$/u, '');
  const sentences = /^.{40,}(?:[.!?](?= )|[。！？])/.exec(head);
  if (sentences) return sentences[0];
  const lastSpace = head.lastIndexOf(' ');
  return `${(lastSpace > length / 2 ? head.slice(0, lastSpace) : head).replace(/[,;:]$/, '')}…`;
}
