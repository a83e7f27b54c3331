import { parseAsStringLiteral } from 'nuqs/server';

export const PUBLISHING_TAB = parseAsStringLiteral([
  'releases',
  'calendar',
  'waves',
  'pages',
  'categories',
]).withDefault('releases');
