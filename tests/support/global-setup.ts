import { rmSync } from 'node:fs';
import type { TestProject } from 'vitest/node';
import { MIGRATIONS_FOLDER } from '@cli/package-root';
import { useLocalDatabase } from '@cli/postgres/local-database';
import { migrate } from '@/server/database/migrate';
import { scratchFolder } from './scratch';
import { runSql, withDatabaseName } from './sql';

declare module 'vitest' {
  interface ProvidedContext {
    serverUrl: string;
    scratch: string;
  }
}

/** One private PostgreSQL for the run, with a migrated template that tests copy. DATABASE_URL is never touched. */
export default async function setUp(project: TestProject) {
  const home = scratchFolder();
  const database = await useLocalDatabase(home);
  const tearDown = async () => {
    await database.release();
    rmSync(home, { recursive: true, force: true });
  };
  try {
    await runSql(database.url, 'ALTER SYSTEM SET fsync = off', 'SELECT pg_reload_conf()', 'CREATE DATABASE migrated');
    await migrate(withDatabaseName(database.url, 'migrated'), MIGRATIONS_FOLDER);
  } catch (error) {
    await tearDown();
    throw error;
  }
  project.provide('serverUrl', database.url);
  project.provide('scratch', home);
  return tearDown;
}
