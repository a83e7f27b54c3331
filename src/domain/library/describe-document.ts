import anyAscii from 'any-ascii';
import { unique } from '@/domain/collections';
import { shorten } from '@/domain/document/plain-text';
import { sha256 } from '@/domain/hash';
import { canonicalLanguageCode } from '@/domain/languages';
import { addressKey } from '@/domain/sources/address';
import type { Tone } from '@/domain/sources/vocabulary';
import { countTokens } from '@/domain/writing/tokens';
import type { Evidence } from './classify';
import { cleanLine, cleanText, type IncomingDocument, MAX_BODY_LENGTH } from './document';
import { toneOf } from './tone';
import { foldedWords, searchConfigOf } from './words';

export interface CanonicalDocument {
  url: string;
  urlKey: string;
  title: string;
  excerpt: string;
  body: string;
  bodySha256: string;
  author: string | null;
  language: string;
  labels: string[];
  categoryId: number | null;
  tone: Tone | null;
  readingMinutes: number;
  tokens: number;
  publishedAt: Date | null;
  searchTitle: string;
  searchConfig: string;
  searchText: string;
}

const WORDS_A_MINUTE = 220;
const EXCERPT_LENGTH = 200;
const STAND_IN_TITLE_LENGTH = 80;
const MOST_LABELS = 30;
/** PostgreSQL keeps word positions up to here. */
const MOST_SEARCHED_WORDS = 16_000;

/** What trigram search compares: Latin letters only, so that it works whatever the database's locale. */
export function searchTitleOf(title: string): string {
  return foldedWords(anyAscii(title)).join(' ');
}

/** The one form in which the library keeps a text. `language` stands in where the text names none. */
export function describeDocument(
  incoming: IncomingDocument,
  language: string,
  classify: (evidence: Evidence) => number | null,
): CanonicalDocument {
  const body = cleanText(incoming.text.slice(0, MAX_BODY_LENGTH));
  const opening = cleanLine(body.slice(0, 2 * EXCERPT_LENGTH), 2 * EXCERPT_LENGTH);
  const title = cleanLine(incoming.title) || shorten(opening, STAND_IN_TITLE_LENGTH);
  const labels = unique((incoming.labels ?? []).map((label) => cleanLine(label, 80)).filter(Boolean));
  const bodyWords = foldedWords(body);
  const words = [...foldedWords(title), ...bodyWords];
  const code = canonicalLanguageCode(incoming.language ?? '') ?? language;
  return {
    url: incoming.url,
    urlKey: keyOf(incoming),
    title,
    excerpt: shorten(opening, EXCERPT_LENGTH),
    body,
    bodySha256: sha256(body.replace(/\s+/g, ' ')),
    author: cleanLine(incoming.author ?? '', 120) || null,
    language: code,
    labels: labels.slice(0, MOST_LABELS),
    categoryId: classify({ labels: labels.slice(0, MOST_LABELS), title, bodyWords }),
    tone: toneOf(words, code),
    readingMinutes: Math.max(1, Math.round(bodyWords.length / WORDS_A_MINUTE)),
    tokens: countTokens(body),
    publishedAt: incoming.publishedAt ? new Date(incoming.publishedAt) : null,
    searchTitle: searchTitleOf(title),
    searchConfig: searchConfigOf(code),
    searchText: words.slice(0, MOST_SEARCHED_WORDS).join(' '),
  };
}

export function keyOf({ key, url }: Pick<IncomingDocument, 'key' | 'url'>): string {
  return key ? cleanLine(key, 600) : addressKey(url);
}
