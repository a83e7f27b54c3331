import { migrate } from '@/server/database/migrate';
import { openRuntime, type Runtime } from '@/server/runtime';
import type { Settings } from '@/server/settings';
import { MIGRATIONS_FOLDER } from './package-root';
import { type LocalDatabase, useLocalDatabase } from './postgres/local-database';

/** Opens and migrates the database, runs `work`, and leaves nothing running. */
export async function withRuntime<Result>(
  settings: Settings,
  work: (runtime: Runtime) => Promise<Result>,
): Promise<Result> {
  const database: LocalDatabase = settings.databaseUrl
    ? { url: settings.databaseUrl, release: async () => {} }
    : await useLocalDatabase(settings.home);
  try {
    await migrate(database.url, MIGRATIONS_FOLDER);
    const runtime = openRuntime(settings, database.url);
    return await work(runtime).finally(() => runtime.db.$disconnect());
  } finally {
    await database.release();
  }
}
