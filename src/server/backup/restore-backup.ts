import { createReadStream } from 'node:fs';
import { pipeline as connect } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGunzip } from 'node:zlib';
import pg from 'pg';
import { from as copyFrom } from 'pg-copy-streams';
import { isUserError, messageOf, UserError } from '@/domain/errors';
import { applyMigrations, knownMigrations, LOCK_SCHEMA } from '@/server/database/migrate';
import { withClient } from '@/server/database/session';
import { type Header, headerSchema, readFrames } from './archive';
import { setAsideChecks } from './set-aside';
import { copyTarget, FOR_COPYING } from './write-backup';

interface Restoration {
  databaseUrl: string;
  file: string;
  migrationsFolder: string;
  /** Allows dropping all that the database holds. */
  replace: boolean;
}

interface Restored extends Header {
  /** Tables that somebody else had made beside Forge's. No migration says how to make them again. */
  leftOut: string[];
}

/**
 * Rebuilds the database as it was at the backup, with the migrations of that time, in one transaction: a damaged file
 * changes nothing. The caller then migrates it like any older database.
 */
export function restoreBackup(restoration: Restoration): Promise<Restored> {
  return withClient(restoration.databaseUrl, (client) => restoreWith(client, restoration));
}

async function restoreWith(client: pg.Client, { file, migrationsFolder, replace }: Restoration): Promise<Restored> {
  // An error of either stream reaches the reader of the last.
  const frames = readFrames(connect(createReadStream(file), createGunzip({ chunkSize: 1 << 18 }), () => {}));
  async function nextFrame(): Promise<Buffer> {
    const { value } = await frames.next();
    if (!value) throw new Error('it ends too early');
    return value;
  }
  async function* rowsOfTable(): AsyncGenerator<Buffer> {
    for (let rows = await nextFrame(); rows.length > 0; rows = await nextFrame()) yield rows;
  }

  try {
    const header = headerSchema.parse(JSON.parse((await nextFrame()).toString()));
    const known = knownMigrations(migrationsFolder);
    if (header.migrations.some((name) => !known.includes(name))) {
      throw new UserError('The backup was taken by a newer Forge; upgrade this installation to restore it.');
    }
    await client.query(`BEGIN; ${FOR_COPYING}; SET LOCAL maintenance_work_mem = '256MB'; ${LOCK_SCHEMA}`);
    await clearDatabase(client, replace);
    await applyMigrations(client, migrationsFolder, header.migrations);
    const made = await client.query<{ name: string }>(
      'SELECT tablename AS name FROM pg_tables WHERE schemaname = current_schema()',
    );
    const own = made.rows.map(({ name }) => name);
    await client.query(`SET CONSTRAINTS ALL IMMEDIATE; TRUNCATE ${own.map(pg.escapeIdentifier).join(', ')}`);
    const putChecksBack = await setAsideChecks(client);
    for (const table of header.tables) {
      // Frozen rows need no vacuum before indexes alone can answer queries.
      const copy = `COPY ${copyTarget(table)} FROM STDIN (FREEZE)`;
      if (own.includes(table.name)) await pipeline(rowsOfTable, client.query(copyFrom(copy)));
      else while ((await nextFrame()).length > 0);
    }
    // Reading to the end checks the file's checksum.
    if (!(await frames.next()).done) throw new Error('it goes on after its last table');
    await putChecksBack();
    for (const { name, value } of header.sequences)
      await client.query('SELECT setval(to_regclass(quote_ident($1)), $2)', [name, value]);
    await client.query('ANALYZE; COMMIT');
    return { ...header, leftOut: header.tables.map(({ name }) => name).filter((name) => !own.includes(name)) };
  } catch (error) {
    if (isUserError(error)) throw error;
    const cause = messageOf(error).split('\n', 1)[0];
    throw new UserError(
      `${file} could not be restored (${cause}), and nothing was changed; name a whole file from \`forge backup\`.`,
    );
  } finally {
    await frames.return();
  }
}

async function clearDatabase(client: pg.Client, replace: boolean): Promise<void> {
  const { rows } = await client.query<{ schema: string; isFilled: boolean; isInUse: boolean }>(`
    SELECT current_schema() AS schema, EXISTS (SELECT FROM pg_tables WHERE schemaname = current_schema()) AS "isFilled",
      EXISTS (SELECT FROM pg_stat_activity
        WHERE datname = current_database() AND backend_type = 'client backend' AND pid <> pg_backend_pid()) AS "isInUse"`);
  const { schema, isFilled, isInUse } = rows[0]!;
  if (!isFilled) return;
  if (!replace)
    throw new UserError('The database is not empty; add --replace to drop all that it holds, or restore into another.');
  if (isInUse)
    throw new UserError('The database is in use; stop Forge, its workers and any pooler, and restore again.');
  await client.query(
    `DROP SCHEMA ${pg.escapeIdentifier(schema)} CASCADE; CREATE SCHEMA ${pg.escapeIdentifier(schema)}`,
  );
}
