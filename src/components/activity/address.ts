import { createParser, parseAsInteger, parseAsString, parseAsStringLiteral } from 'nuqs/server';
import { ACTIVITY_KIND_NAMES } from '@/domain/activity';

const parseAsDay = createParser({
  parse: (text) => (/^\d{4}-\d\d-\d\d$/.test(text) ? text : null),
  serialize: String,
});

export const ACTIVITY_ADDRESS = {
  person: parseAsString,
  kind: parseAsStringLiteral(ACTIVITY_KIND_NAMES),
  from: parseAsDay,
  to: parseAsDay,
  page: parseAsInteger.withDefault(1),
};

/** What the overview shows of the log. */
export const RECENT_LINES = { pageSize: 7 };
