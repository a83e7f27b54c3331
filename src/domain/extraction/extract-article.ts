import { unique } from '@/domain/collections';
import { UserError } from '@/domain/errors';
import { canonicalLanguageCode } from '@/domain/languages';
import type { DateHints } from '@/domain/sources/parse-date';
import { findContent } from './find-content';
import { dateIn, findDate, findDateline } from './find-date';
import { findTitle } from './find-title';
import { readFacts } from './page-facts';
import { all, baseOf, parseHtml } from './parse-html';
import { lineOf, textOf } from './text-of';

export interface Extracted {
  title: string;
  publishedAt: string | null;
  text: string;
  description?: string;
  author?: string;
  language?: string;
  labels: string[];
  /** The element that the text was read from, and what its relative addresses start from. */
  content?: Element;
  base?: string;
}

export interface ExtractOptions extends DateHints {
  url?: string;
  selectors?: Partial<Record<'title' | 'body' | 'date' | 'labels' | 'remove', string>>;
}

/** Reads a page by a source's selectors where it has them, and otherwise by its metadata and Readability. */
export function extractArticle(html: string, { url, selectors = {}, ...hints }: ExtractOptions = {}): Extracted {
  const page = parseHtml(html, { isLean: !Object.values(selectors).some(Boolean) });
  const facts = readFacts(page);
  const declared = [page.documentElement.getAttribute('lang'), ...facts.values('content-language', 'og:locale')];
  const language = [hints.language, ...declared].map((tag) => canonicalLanguageCode(tag ?? '')).find(Boolean);
  const dates = { language, order: hints.order ?? (language === 'en-GB' ? 'day-first' : undefined) } as const;

  const select = (selector: string | undefined): Element[] => (selector ? all(page, selector) : []);
  const valueOf = (element: Element): string => element.getAttribute('content') ?? lineOf(element);
  const title = select(selectors.title).map(valueOf).find(Boolean) ?? findTitle(page, facts, url);
  const publishedAt =
    select(selectors.date)
      .map((element) => dateIn(element, dates))
      .find(Boolean) ?? findDate(page, facts, { ...dates, url, title, lines: () => textOf(page.body).split(/\n+/) });
  const labels = selectors.labels
    ? select(selectors.labels).map(valueOf)
    : facts.values('article:section', 'ld:articleSection', 'article:tag');
  const [description] = facts.values('description', 'og:description');
  const base = url && baseOf(page, url);

  for (const unwanted of select(selectors.remove)) unwanted.remove();
  const content = selectors.body ? gather(page, selectors.body) : findContent(page, title, description);
  const text = content ? textOf(content) : '';
  return {
    title,
    publishedAt: publishedAt ?? findDateline(text, dates) ?? null,
    text,
    description,
    author: facts.values('ld:author', 'author', 'dc.creator').find((name) => !name.includes('://')),
    language,
    labels: unique(labels),
    content,
    base,
  };
}

/** Guessing in place of a selector that no longer matches would hide that the site has changed. */
function gather(page: Document, selector: string): Element {
  const parts = all(page, selector).filter((part) => !part.parentElement?.closest(selector));
  if (parts.length === 0) throw new UserError(`Nothing on the page matches “${selector}”; change the body selector.`);
  const content = page.createElement('div');
  for (const part of parts) content.append(part);
  return content;
}
