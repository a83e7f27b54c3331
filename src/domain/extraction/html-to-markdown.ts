import TurndownService from 'turndown';
import { resolveAddress } from '@/domain/sources/address';
import { all } from './parse-html';

const turndown = new TurndownService({
  headingStyle: 'atx',
  codeBlockStyle: 'fenced',
  bulletListMarker: '-',
  emDelimiter: '*',
}).keep(['table', 'sub', 'sup', 'del', 's', 'dl', 'details']);
const escapeMarkdown = turndown.escape.bind(turndown);
turndown.escape = (text) => escapeMarkdown(text).replace(/<|&(?=#?\w+;)/g, '\\$&');
turndown.remove(['noscript', 'iframe', 'button', 'form']);

/** Attributes that change from one visit to the next would make a page look edited. */
const KEPT_ATTRIBUTES = new Set(['href', 'src', 'alt', 'colspan', 'rowspan', 'scope', 'start']);

/** An own page's content as Markdown. Links and images keep pointing at the site. */
export function htmlToMarkdown(content: Element, base: string): string {
  for (const image of all(content, 'img')) {
    const [source] = ['data-src', 'src'].flatMap((name) => resolveAddress(image.getAttribute(name), base) ?? []);
    if (source) image.setAttribute('src', source);
    else image.remove();
  }
  for (const link of all(content, 'a[href]')) {
    const href = link.getAttribute('href')!;
    const address = resolveAddress(href, base);
    if (address) link.setAttribute('href', address);
    else if (!/^(mailto|tel):/i.test(href)) link.removeAttribute('href');
  }
  // Only a `pre` that opens with `code` becomes a code block; any other would be run together and translated.
  for (const pre of all(content, 'pre').filter(({ firstChild }) => firstChild?.nodeName !== 'CODE')) {
    for (const lineBreak of all(pre, 'br')) lineBreak.replaceWith('\n');
    const code = pre.querySelector('code') ?? content.ownerDocument.createElement('code');
    code.textContent = pre.textContent;
    pre.replaceChildren(code);
  }
  for (const element of all(content, ':not(code)')) {
    for (const name of element.getAttributeNames()) if (!KEPT_ATTRIBUTES.has(name)) element.removeAttribute(name);
  }
  return turndown.turndown(content.innerHTML);
}
