import { parseAsBoolean, parseAsInteger, parseAsStringLiteral } from 'nuqs/server';

export const READER_TAB = parseAsStringLiteral(['feed', 'search', 'saved', 'following']).withDefault('feed');

export const FEED = { sourceId: parseAsInteger, categoryId: parseAsInteger, unread: parseAsBoolean.withDefault(false) };
