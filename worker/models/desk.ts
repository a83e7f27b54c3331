import type { Runtime } from '@/server/runtime';
import type { CacheWarmer } from './cache-warmer';
import type { Economy } from './economy';
import type { Ledger } from './ledger';
import type { Caller } from './place-call';

/** The parts of one worker's gateway. */
export interface Desk {
  runtime: Runtime;
  ledger: Ledger;
  caller: Caller;
  economy: Economy;
  awaitCache: CacheWarmer;
}
