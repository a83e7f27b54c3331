import { unique } from '@/domain/collections';
import { isUserError, UserError } from '@/domain/errors';
import { cleanLine, type IncomingDocument, MAX_BODY_LENGTH } from '@/domain/library/document';
import type { Entry } from '@/domain/listings/listing';
import type { CrawlConfig } from '@/domain/sources/config';
import { refuseGarbled } from '@/domain/sources/decode-page';
import { extractArticle, type Extracted } from './extract-article';
import { parseHtml } from './parse-html';
import { textOf } from './text-of';

export interface FetchedPage {
  /** After redirects. */
  url: string;
  html: string;
}

export interface Article extends Pick<Extracted, 'content' | 'base' | 'description'> {
  document: IncomingDocument;
}

function readFragment(html: string): Partial<Extracted> {
  const content = parseHtml(html).body;
  return { content, text: textOf(content) };
}

/** Joins what the listing said and what the page holds. A feed's summary stands in for a page with less to read. */
export function readEntry(entry: Entry, page: FetchedPage | null, config: CrawlConfig): Article {
  const selectors = 'selectors' in config ? config.selectors : undefined;
  const listed = readFragment(entry.html ?? entry.summary ?? '');
  let fetched: Partial<Extracted> = {};
  try {
    const hints = { language: config.language, order: config.dateOrder };
    if (page) fetched = extractArticle(page.html, { url: page.url, selectors, ...hints });
  } catch (error) {
    if (!isUserError(error) || !listed.text || selectors?.body) throw error;
  }
  const { text = '', content, base } = (fetched.text?.length ?? 0) > listed.text!.length ? fetched : listed;
  if (text === '') throw new UserError(`${entry.url} has no text to read; if it should, set a body selector.`);
  const title = (selectors?.title && fetched.title) || entry.title || fetched.title || '';
  refuseGarbled(title + text, entry.url);
  return {
    content,
    base: base ?? entry.url,
    description: fetched.description,
    document: {
      url: entry.url,
      key: entry.key,
      title,
      publishedAt: entry.publishedAt ?? fetched.publishedAt ?? null,
      author: cleanLine(entry.author ?? fetched.author ?? '') || null,
      language: config.language ?? fetched.language ?? entry.language ?? null,
      labels: unique([...(entry.labels ?? []), ...(fetched.labels ?? [])]),
      text: text.slice(0, MAX_BODY_LENGTH),
    },
  };
}
