import type { Duty } from './repeat';

export const HISTORY_DUTIES: Duty[] = [];
