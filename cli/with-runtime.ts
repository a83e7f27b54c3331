import { migrate } from '@/server/database/migrate';
import { openRuntime, type Runtime } from '@/server/runtime';
import type { Settings } from '@/server/settings';
import { optimizeOnlyBusyWasm } from '@worker/tune-v8';
import { MIGRATIONS_FOLDER } from './package-root';
import { useLocalDatabase } from './postgres/local-database';

/** Runs `work` with the database's address, starting and stopping the private one if that is used. */
export async function withDatabase<Result>(
  settings: Settings,
  work: (url: string) => Promise<Result>,
): Promise<Result> {
  if (settings.databaseUrl) return work(settings.databaseUrl);
  const database = await useLocalDatabase(settings.home);
  return work(database.url).finally(() => database.release());
}

/** Opens and migrates the database, runs `work`, and leaves nothing running. */
export function withRuntime<Result>(settings: Settings, work: (runtime: Runtime) => Promise<Result>): Promise<Result> {
  optimizeOnlyBusyWasm();
  return withDatabase(settings, async (url) => {
    await migrate(url, MIGRATIONS_FOLDER);
    const runtime = openRuntime(settings, url);
    return work(runtime).finally(() => runtime.db.$disconnect());
  });
}
