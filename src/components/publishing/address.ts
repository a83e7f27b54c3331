// The screens' state in their address. Their pages read it too, to prefetch, hence `nuqs/server`.
import { parseAsInteger, parseAsString, parseAsStringLiteral } from 'nuqs/server';
import { type Listing, ROWS_SHOWN } from '@/domain/site/listing';

export const PUBLISHING_TAB = parseAsStringLiteral([
  'releases',
  'calendar',
  'waves',
  'pages',
  'categories',
]).withDefault('releases');

export const LISTING = { q: parseAsString.withDefault(''), page: parseAsInteger.withDefault(1) };

export function toListing({ q, page }: { q: string; page: number }): Listing {
  return { search: q.slice(0, 200), offset: Math.min(1e9, Math.max(0, page - 1) * ROWS_SHOWN) };
}
