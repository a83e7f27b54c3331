import { readdirSync } from 'node:fs';
import pg from 'pg';
import { messageOf, UserError } from '@/domain/errors';

/** Applies the migrations in `folder` that the database lacks. Processes that start together apply each once. */
export async function migrate(url: string, folder: string): Promise<void> {
  const client = await reach(url);
  try {
    const known = readdirSync(folder).map((file) => file.replace(/\.sql$/, ''));
    const applied = await appliedMigrations(client);
    if (applied.some((name) => !known.includes(name))) {
      throw new UserError('The database was written by a newer Forge; upgrade this installation to open it.');
    }
    if (applied.length === known.length) return;
    const { runner } = await import('node-pg-migrate');
    await runner({
      dbClient: client,
      dir: folder,
      direction: 'up',
      migrationsTable: 'forge_migrations',
      advisoryLockMode: 'wait',
      singleTransaction: true,
      log: () => {},
    });
  } finally {
    await client.end();
  }
}

export async function reach(url: string): Promise<pg.Client> {
  try {
    const client = new pg.Client({ connectionString: url, connectionTimeoutMillis: 10_000 });
    await client.connect();
    return client;
  } catch (error) {
    const cause = messageOf(error) || (error as NodeJS.ErrnoException).code;
    throw new UserError(
      `PostgreSQL cannot be reached (${cause}); check DATABASE_URL, or unset it to use a private one.`,
    );
  }
}

async function appliedMigrations(client: pg.Client): Promise<string[]> {
  const { rows } = await client.query<{ exists: boolean; encoding: string }>(
    `SELECT to_regclass('forge_migrations') IS NOT NULL AS exists, current_setting('server_encoding') AS encoding`,
  );
  const { exists, encoding } = rows[0]!;
  if (encoding !== 'UTF8') {
    throw new UserError(`The database's encoding is ${encoding}; point DATABASE_URL at one made with ENCODING 'UTF8'.`);
  }
  return exists
    ? (await client.query<{ name: string }>('SELECT name FROM forge_migrations')).rows.map((row) => row.name)
    : [];
}
