import { parseAsInteger, parseAsString, parseAsStringLiteral } from 'nuqs/server';
import { PAGE_STATES } from '@/domain/review/article-status';

export const GRID_ADDRESS = {
  search: parseAsString,
  category: parseAsInteger,
  state: parseAsStringLiteral(PAGE_STATES),
  article: parseAsInteger,
  page: parseAsInteger.withDefault(1),
};
