import { parseHTML } from 'linkedom';
import { tidyHtml } from './tidy-html';

/** A page or a fragment of one. Nothing in it is run or loaded. */
export function parseHtml(html: string, options?: { isLean: boolean }): Document {
  return parseHTML(tidyHtml(html, options?.isLean)).document;
}

export function all(root: ParentNode, selector: string): Element[] {
  return Array.from(root.querySelectorAll(selector));
}

/** What relative addresses in a page start from. */
export function baseOf(page: Document, url: string): string {
  const base = page.querySelector('base[href]')?.getAttribute('href') ?? '';
  return URL.canParse(base, url) ? new URL(base, url).href : url;
}

export function isSelector(selector: string): boolean {
  try {
    parseHtml('<p>').querySelector(selector);
    return selector !== '' && !/[>+~,]$/.test(selector);
  } catch {
    return false;
  }
}
