import type { Runtime } from '@/server/runtime';
import type { Ledger } from './ledger';
import type { Caller } from './place-call';

/** The parts of one worker's gateway. */
export interface Desk {
  runtime: Runtime;
  ledger: Ledger;
  caller: Caller;
}
