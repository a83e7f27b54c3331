import { UserError } from '@/domain/errors';
import { openRuntime, type Runtime } from './runtime';
import { readSettings } from './settings';

// Next loads a module once per route bundle, and they must share one pool.
const shared = globalThis as { forgeRuntime?: Runtime };

/** The console process's runtime. `forge start` hands it the database's address. */
export function consoleRuntime(): Runtime {
  if (!shared.forgeRuntime) {
    const settings = readSettings();
    if (!settings.databaseUrl) throw new UserError('The console has no database; start it with `forge start`.');
    shared.forgeRuntime = openRuntime(settings, settings.databaseUrl);
  }
  return shared.forgeRuntime;
}
