import { parseAsInteger, parseAsString, parseAsStringLiteral } from 'nuqs/server';
import { CREDIBILITIES, TONES } from '@/domain/sources/vocabulary';

export const LIBRARY_TAB = parseAsStringLiteral(['documents', 'reports', 'topics']).withDefault('documents');

export const DOCUMENT_FILTERS = {
  query: parseAsString,
  sourceId: parseAsInteger,
  categoryId: parseAsInteger,
  tone: parseAsStringLiteral(TONES),
  credibility: parseAsStringLiteral(CREDIBILITIES),
  since: parseAsString,
  until: parseAsString,
  only: parseAsStringLiteral(['accepted', 'bookmarked']),
};

export const OPEN_DOCUMENT = parseAsInteger.withOptions({ history: 'push' });

export const BY_CURSOR = { getNextPageParam: (page: { nextCursor: string | null }): string | null => page.nextCursor };
