import { type Logger, pino } from 'pino';
import { connect, type Db } from './database/client';
import { keptSecret } from './home';
import type { Settings } from './settings';

/** What one process holds for its whole life. Operations take it, or just its `db`, as their first argument. */
export interface Runtime {
  db: Db;
  databaseUrl: string;
  settings: Settings;
  /** Signs sessions and encrypts provider keys. */
  secret: string;
  log: Logger;
}

export function openRuntime(settings: Settings, databaseUrl: string): Runtime {
  return {
    db: connect(databaseUrl),
    databaseUrl,
    settings,
    secret: settings.secret ?? keptSecret(settings.home, 'secret'),
    log: pino({ level: settings.logLevel }, process.stderr),
  };
}
