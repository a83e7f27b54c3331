import { escapeUTF8 } from 'entities';

/** Text for HTML or XML, in an element or a quoted attribute. */
export const escape = escapeUTF8;

/** XML has no way to write these, not even as references. */
export function xmlText(text: string): string {
  return escape(text.replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, ' '));
}

export function each<Item>(items: readonly Item[], render: (item: Item, at: number) => string): string {
  return items.map(render).join('');
}

/** `<` is escaped, so that no text can end the script element. */
export function scriptJson(value: object): string {
  return JSON.stringify(value).replaceAll('<', '\\u003c');
}

export function jsonLd(node: object): string {
  return `<script type="application/ld+json">${scriptJson({ '@context': 'https://schema.org', ...node })}</script>\n`;
}
