import { pruneHistory } from '@/server/status/history/prune-history';
import { rollUp } from '@/server/status/history/roll-up';
import type { Duty } from './repeat';

export const HISTORY_DUTIES: Duty[] = [
  { name: 'roll-ups', seconds: 10, work: ({ db }, stopping) => rollUp(db, stopping) },
  {
    name: 'retention',
    // Out of step with the roll-ups, since only one of the two can run at a time.
    seconds: 293,
    work: ({ db, settings }, stopping) => pruneHistory(db, settings.retentionDays, stopping),
  },
];
