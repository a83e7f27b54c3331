import { foldedWords } from '@/domain/library/words';
import type { CrawlRange } from '@/domain/sources/config';

/** What a listing says of one page. */
export interface Entry {
  url: string;
  /** Stands in for the normalized address where that does not tell it from others. */
  key?: string;
  /** WordPress's own number for the page, which outlasts its address. */
  postId?: number;
  title?: string;
  publishedAt?: string;
  author?: string;
  language?: string;
  labels?: string[];
  /** Changes when the page does. */
  version?: string;
  /** The whole text, so that the page need not be fetched. */
  html?: string;
  /** Stands in if the page cannot be read. */
  summary?: string;
}

export interface Listing {
  title?: string;
  entries: Entry[];
  /** Further listing pages. */
  next: string[];
}

/** What is not known of a page yet does not rule it out. */
export function isInRange(
  { publishedAt, labels }: { publishedAt?: string | null; labels?: string[] },
  { since = '', until = '9', category }: CrawlRange,
): boolean {
  const day = publishedAt?.slice(0, 10);
  if (day && (day < since || day > until)) return false;
  const fold = (label: string): string => foldedWords(label).join();
  return !category || !labels || labels.some((label) => fold(label) === fold(category));
}
