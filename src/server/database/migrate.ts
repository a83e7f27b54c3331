import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type pg from 'pg';
import { UserError } from '@/domain/errors';
import { isPooled, KEEP_SETTINGS, withClient } from './session';

/** Held by the transaction and not by the session, so that it works through a pooler. */
export const LOCK_SCHEMA = `SELECT pg_advisory_xact_lock(hashtext('forge.schema'))`;
const OLDEST_POSTGRES = 15;

/** Applies the migrations in `folder` that the database lacks. Processes that start together apply each once. */
export function migrate(url: string, folder: string): Promise<void> {
  return withClient(url, async (client) => {
    await client.query(`BEGIN ISOLATION LEVEL READ COMMITTED; ${LOCK_SCHEMA}`);
    await applyMigrations(client, folder, await pendingMigrations(client, folder));
    if (await isPooled(client)) await client.query(KEEP_SETTINGS);
    await client.query('COMMIT');
  });
}

export function knownMigrations(folder: string): string[] {
  return readdirSync(folder)
    .flatMap((file) => /^(.+)\.sql$/.exec(file)?.[1] ?? [])
    .toSorted();
}

/** Call it in a transaction. */
export async function applyMigrations(client: pg.Client, folder: string, names: readonly string[]): Promise<void> {
  if (names.length === 0) return;
  await client.query(`CREATE TABLE IF NOT EXISTS forge_migrations (
    id serial PRIMARY KEY, name varchar(255) NOT NULL, run_on timestamp NOT NULL)`);
  for (const name of names) {
    await client.query(readFileSync(join(folder, `${name}.sql`), 'utf8'));
    await client.query('INSERT INTO forge_migrations (name, run_on) VALUES ($1, now())', [name]);
  }
}

export async function appliedMigrations(client: pg.Client): Promise<string[]> {
  const ledger = await client.query(`SELECT WHERE to_regclass('forge_migrations') IS NOT NULL`);
  if (!ledger.rowCount) return [];
  const { rows } = await client.query<{ name: string }>('SELECT name FROM forge_migrations ORDER BY id');
  return rows.map(({ name }) => name);
}

/** Refuses a database that this Forge cannot use. */
export async function pendingMigrations(client: pg.Client, folder: string): Promise<string[]> {
  const { rows } = await client.query<{ version: number; encoding: string }>(
    `SELECT current_setting('server_version_num')::int / 10000 AS version, current_setting('server_encoding') AS encoding`,
  );
  const { version, encoding } = rows[0]!;
  if (version < OLDEST_POSTGRES) {
    throw new UserError(`PostgreSQL ${version} is too old; point DATABASE_URL at version ${OLDEST_POSTGRES} or newer.`);
  }
  if (encoding !== 'UTF8') {
    throw new UserError(`The database's encoding is ${encoding}; point DATABASE_URL at one made with ENCODING 'UTF8'.`);
  }
  const [known, applied] = [knownMigrations(folder), await appliedMigrations(client)];
  if (applied.some((name) => !known.includes(name))) {
    throw new UserError('The database was written by a newer Forge; upgrade this installation to open it.');
  }
  return known.filter((name) => !applied.includes(name));
}
