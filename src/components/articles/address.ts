import { parseAsInteger, parseAsString, parseAsStringLiteral } from 'nuqs/server';
import { PAGE_STATES } from '@/domain/review/article-status';

export const GRID_ADDRESS = {
  search: parseAsString,
  category: parseAsInteger,
  state: parseAsStringLiteral(PAGE_STATES),
  language: parseAsString,
  article: parseAsInteger,
  page: parseAsInteger.withDefault(1),
};
