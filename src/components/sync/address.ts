import { parseAsInteger } from 'nuqs/server';

/** `open` is the sync whose steps are shown. */
export const HISTORY_ADDRESS = { before: parseAsInteger, open: parseAsInteger };
