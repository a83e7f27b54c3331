import { cleanLine, cleanText } from '@/domain/library/document';
import { parseHtml } from './parse-html';

const PARAGRAPHS =
  /^(P|DIV|H[1-6]|UL|OL|DL|TABLE|BLOCKQUOTE|PRE|SECTION|ARTICLE|HEADER|FOOTER|ASIDE|NAV|MAIN|FIGURE|ADDRESS|DETAILS|SUMMARY|HR|FORM|CENTER)$/i;
const LINES = /^(BR|LI|DT|DD|TR|CAPTION)$/i;
const CELLS = /^T[DH]$/i;
const CAPTION = /(?:^|\s)(?:wp-caption-text|(?:(?:image|photo|media)[_-]*)?(?:caption|credits?))(?:$|\s)/i;
const ELEMENT = 1;
const TEXT = 3;

function written(node: Node, keepsLines: boolean): string {
  if (node.nodeType === TEXT) return keepsLines ? node.textContent! : node.textContent!.replace(/\s+/g, ' ');
  if (node.nodeType !== ELEMENT) return '';
  const name = node.nodeName;
  if (name === 'FIGCAPTION' || (name !== 'BODY' && CAPTION.test((node as Element).getAttribute('class') ?? '')))
    return '';
  let text = '';
  for (let child = node.firstChild; child; child = child.nextSibling) {
    text += written(child, keepsLines || name === 'PRE');
  }
  if (PARAGRAPHS.test(name)) return `\n\n${text}\n\n`;
  if (LINES.test(name)) return `\n${text.trim()}`;
  return CELLS.test(name) ? `${text.trim()} ` : text;
}

/** What a reader sees of an element, with an empty line between paragraphs. Captions go with their pictures. */
export function textOf(element: Node): string {
  return cleanText(written(element, false));
}

export function lineOf(element: Node | null | undefined): string {
  return element ? cleanLine(written(element, false)) : '';
}

/** A title or a label that may hold tags and entities. */
export function lineOfHtml(html: string | null | undefined): string {
  return html && /[<&]/.test(html) ? lineOf(parseHtml(html).body) : cleanLine(html ?? '');
}
