import { parseAsInteger } from 'nuqs/server';

/** The open category at each of the first two levels. */
export const BRANCH = { l1: parseAsInteger, l2: parseAsInteger };
