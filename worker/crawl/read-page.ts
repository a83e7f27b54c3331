import { type Article, type FetchedPage, readEntry } from '@/domain/extraction/read-entry';
import { htmlToMarkdown } from '@/domain/extraction/html-to-markdown';
import { makeDocument } from '@/domain/document/make-document';
import { shorten } from '@/domain/document/plain-text';
import type { MarkdownFile } from '@/domain/import/parse-markdown-file';
import { baseLanguage } from '@/domain/languages';
import { cleanLine, type IncomingDocument } from '@/domain/library/document';
import { type Entry, isInRange } from '@/domain/listings/listing';
import { detectLanguage } from '@/domain/qa/reading/detect-language';
import { addressKey } from '@/domain/sources/address';
import type { CrawlConfig, CrawlRange } from '@/domain/sources/config';
import type { PageOutcome } from '@/server/sources/settle-pages';
import type { Validators } from '@/server/sources/visit';

const SHORTEST_TELLING_TEXT = 120;
const SURE = 0.95;

/** Many sites declare their template's language, whatever they write in. */
function languageOf({ text, language }: IncomingDocument): string | null | undefined {
  const detected = text.length >= SHORTEST_TELLING_TEXT ? detectLanguage(text) : undefined;
  const isSure = detected && detected.probability >= SURE && detected.language !== 'und';
  return isSure && detected.language !== baseLanguage(language ?? '') ? detected.language : language;
}

function fileOf({ document: { title, text }, content, base, description }: Article): MarkdownFile {
  const body = htmlToMarkdown(content!, base!);
  const document = makeDocument({ title: title || shorten(cleanLine(text), 80), description, body }, 'person');
  return { document, isDraft: false, isEmpty: false, hasTitle: title !== '' };
}

/** Turns a fetched page into a library document and, for an own page, into an article's text. */
export function readPage(
  entry: Entry,
  { page, validators }: { page: FetchedPage | null; validators?: Validators },
  { config, range, isOwn }: { config: CrawlConfig; range: CrawlRange; isOwn: boolean },
): PageOutcome {
  const article = readEntry(entry, page, config);
  // WordPress and feeds have been narrowed to the category by their listings.
  const category = config.kind === 'html' || config.kind === 'sitemap' ? range.category : undefined;
  if (!isInRange(article.document, { ...range, category })) return { status: 'skipped' };
  const document = { ...article.document, language: config.language ?? languageOf(article.document) };
  const landedKey = page && addressKey(page.url);
  return { status: 'stored', read: { document, validators, landedKey, file: isOwn ? fileOf(article) : undefined } };
}
