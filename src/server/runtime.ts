import type { Logger } from 'pino';
import { connect, type Db } from './database/client';
import { keptSecret } from './home';
import { createLog } from './log';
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

export function secretOf(settings: Settings): string {
  return settings.secret ?? keptSecret(settings.home, 'secret');
}

export function openRuntime(settings: Settings, databaseUrl: string): Runtime {
  const secret = secretOf(settings);
  const hidden = [secret, settings.defaultModel?.key, URL.parse(databaseUrl)?.password];
  return { db: connect(databaseUrl), databaseUrl, settings, secret, log: createLog(settings.logLevel, hidden) };
}
