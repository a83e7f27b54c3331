import { parseAsInteger, parseAsString } from 'nuqs/server';
import { type Listing, ROWS_SHOWN } from '@/domain/site/listing';

/** A searched list's state in the address. */
export const LISTING = { q: parseAsString.withDefault(''), page: parseAsInteger.withDefault(1) };

export function toListing({ q, page }: { q: string; page: number }): Listing {
  return { search: q.slice(0, 200), offset: Math.min(1e9, Math.max(0, page - 1) * ROWS_SHOWN) };
}
