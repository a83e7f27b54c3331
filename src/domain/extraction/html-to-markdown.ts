import TurndownService from 'turndown';
import { resolveAddress } from '@/domain/sources/address';
import { all } from './parse-html';

const LEFT_OUT: TurndownService.TagName[] = ['noscript', 'iframe', 'button', 'form'];

const turndown = new TurndownService({
  headingStyle: 'atx',
  codeBlockStyle: 'fenced',
  bulletListMarker: '-',
  emDelimiter: '*',
}).keep(['table', 'dl', 'details']);
const escapeMarkdown = turndown.escape.bind(turndown);
turndown.escape = (text) => escapeMarkdown(text).replace(/<|&(?=#?\w+;)|^#{1,6}[\u00A0\u202F]/g, '\\$&');
turndown.remove(LEFT_OUT);
// What stands between inline tags is read as Markdown, so `keep` would turn its text into markup.
turndown.addRule('inlineTag', {
  filter: ['sub', 'sup', 'del', 's'],
  // A tag alone on its line would open a block of HTML.
  replacement: (content, { localName }) => `${content.replace(/^(?: {2}\n)*/, `$&<${localName}>`)}</${localName}>`,
});
// Turndown's own rule overlooks backticks that are indented.
turndown.addRule('codeBlock', {
  filter: 'pre',
  replacement(_, pre) {
    const code = pre.textContent.replace(/\n$/, '');
    const language = /language-([^\s`]+)/.exec(pre.querySelector('code')?.className ?? '')?.[1] ?? '';
    const fence = '`'.repeat((code.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2) + 1);
    return `\n\n${fence}${language}\n${code}\n${fence}\n\n`;
  },
});

/** Preformatted text with the lines that a browser shows. */
function shownText(pre: Element): string {
  const parts: string[] = [];
  function read(node: Node): void {
    const name = node.nodeName.toLowerCase();
    const isLine = ['div', 'p', 'li', 'tr'].includes(name);
    if (isLine) endLine();
    if (name === 'br') parts.push('\n');
    else if (name === '#text' && node.textContent) parts.push(node.textContent);
    else if (!LEFT_OUT.some((tag) => tag === name)) node.childNodes.forEach(read);
    if (isLine) endLine();
  }
  function endLine(): void {
    if (parts.at(-1)?.endsWith('\n') === false) parts.push('\n');
  }
  read(pre);
  return parts.join('');
}

/** WordPress sets a poem in `pre`, but it is prose whose lines matter. */
function verseAsProse(verse: Element): Element {
  const prose = verse.ownerDocument.createElement('p');
  for (const element of [verse, ...all(verse, '*')]) {
    for (const text of Array.from(element.childNodes).filter(({ nodeName }) => nodeName === '#text')) {
      const [first, ...lines] = text.textContent!.split('\n');
      text.textContent = first!;
      for (const line of lines.toReversed()) text.after(verse.ownerDocument.createElement('br'), line);
    }
  }
  for (const child of Array.from(verse.childNodes)) prose.append(child);
  return prose;
}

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
  for (const verse of all(content, 'pre.wp-block-verse')) verse.replaceWith(verseAsProse(verse));
  for (const pre of all(content, 'pre')) {
    const code = pre.querySelector('code') ?? content.ownerDocument.createElement('code');
    code.textContent = shownText(pre);
    pre.replaceChildren(code);
  }
  for (const element of all(content, ':not(code)')) {
    for (const name of element.getAttributeNames()) if (!KEPT_ATTRIBUTES.has(name)) element.removeAttribute(name);
  }
  return turndown.turndown(content.innerHTML);
}
