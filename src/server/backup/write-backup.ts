import { createWriteStream, existsSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import pg from 'pg';
import { to as copyTo } from 'pg-copy-streams';
import { isUserError, messageOf, UserError } from '@/domain/errors';
import { sha256 } from '@/domain/hash';
import { appliedMigrations } from '@/server/database/migrate';
import { withClient } from '@/server/database/session';
import { frame, type Header } from './archive';

/** Exact values in both directions, and no time limit that the server sets for ordinary work. */
export const FOR_COPYING = `SET LOCAL datestyle = ISO; SET LOCAL extra_float_digits = 3;
  SET LOCAL statement_timeout = 0; SET LOCAL idle_in_transaction_session_timeout = 0`;

export function secretCheck(secret: string): string {
  return sha256(`backup ${secret}`).slice(0, 16);
}

export function copyTarget({ name, columns }: Header['tables'][number]): string {
  return `${pg.escapeIdentifier(name)} (${columns.map(pg.escapeIdentifier).join(', ')})`;
}

/** From the catalogue, so that a new table is covered without being listed. */
async function describeDatabase(client: pg.Client, secret: string): Promise<Header> {
  const { rows: tables } = await client.query<Header['tables'][number]>(`
    SELECT relname AS name, ARRAY(
      SELECT attname::text FROM pg_attribute
      WHERE attrelid = oid AND attnum > 0 AND NOT attisdropped AND attgenerated = '' ORDER BY attnum) AS columns
    FROM pg_class WHERE relkind = 'r' AND relnamespace = current_schema()::regnamespace ORDER BY relname`);
  const { rows: sequences } = await client.query<Header['sequences'][number]>(`
    SELECT sequencename AS name, last_value::text AS value FROM pg_sequences
    WHERE schemaname = current_schema() AND last_value IS NOT NULL`);
  const migrations = await appliedMigrations(client);
  if (migrations.length === 0) throw new UserError('The database holds no data of Forge’s; check DATABASE_URL.');
  return {
    format: 'forge-backup',
    takenAt: new Date().toISOString(),
    migrations,
    secretCheck: secretCheck(secret),
    tables,
    sequences,
  };
}

async function* framesOf(client: pg.Client, secret: string): AsyncGenerator<Buffer> {
  await client.query(`BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY; ${FOR_COPYING}`);
  const header = await describeDatabase(client, secret);
  yield frame(Buffer.from(JSON.stringify(header)));
  for (const table of header.tables) {
    for await (const rows of client.query(copyTo(`COPY ${copyTarget(table)} TO STDOUT`)) as AsyncIterable<Buffer>)
      yield frame(rows);
    yield frame();
  }
  await client.query('COMMIT');
}

/** Writes every table, as of one moment, to a new file. Forge may go on working meanwhile. */
export async function writeBackup(
  { databaseUrl, secret }: { databaseUrl: string; secret: string },
  file: string,
  signal?: AbortSignal,
): Promise<void> {
  if (existsSync(file)) throw new UserError(`${file} exists already; choose another name, so that no backup is lost.`);
  const draft = `${file}.${process.pid}.part`;
  try {
    await withClient(databaseUrl, (client) =>
      pipeline(
        framesOf(client, secret),
        createGzip({ level: 1, chunkSize: 1 << 18 }),
        createWriteStream(draft, { mode: 0o600, flush: true }),
        { signal },
      ),
    );
    await rename(draft, file);
  } catch (error) {
    await rm(draft, { force: true });
    if (signal?.aborted) throw new UserError('Stopped; no backup was written.');
    if (isUserError(error)) throw error;
    throw new UserError(
      `The backup could not be written (${messageOf(error)}); choose a folder that exists and has room.`,
    );
  }
}
