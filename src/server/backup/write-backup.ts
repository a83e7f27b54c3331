import { createWriteStream, existsSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import pg from 'pg';
import { to as copyTo } from 'pg-copy-streams';
import { messageOf, UserError } from '@/domain/errors';
import { sha256 } from '@/domain/hash';
import { reach } from '@/server/database/migrate';
import { frame, type Header } from './archive';

export function secretCheck(secret: string): string {
  return sha256(`backup ${secret}`).slice(0, 16);
}

export function copyTarget({ name, columns }: Header['tables'][number]): string {
  return `${pg.escapeIdentifier(name)} (${columns.map(pg.escapeIdentifier).join(', ')})`;
}

async function describeDatabase(client: pg.Client, secret: string): Promise<Header> {
  const { rows: tables } = await client.query<Header['tables'][number]>(`
    WITH RECURSIVE depths AS (
      SELECT oid, 0 AS depth FROM pg_class WHERE relkind = 'r' AND relnamespace = current_schema()::regnamespace
      UNION SELECT conrelid, depth + 1 FROM depths JOIN pg_constraint ON confrelid = depths.oid AND conrelid <> confrelid
      WHERE depth < 20
    )
    SELECT relname AS name, ARRAY(
      SELECT attname::text FROM pg_attribute
      WHERE attrelid = oid AND attnum > 0 AND NOT attisdropped AND attgenerated = '' ORDER BY attnum) AS columns
    FROM depths JOIN pg_class USING (oid) GROUP BY oid, relname ORDER BY max(depth), relname`);
  const { rows: sequences } = await client.query<Header['sequences'][number]>(`
    SELECT sequencename AS name, last_value::text AS value FROM pg_sequences
    WHERE schemaname = current_schema() AND last_value IS NOT NULL`);
  const { rows } = await client.query<{ name: string }>('SELECT name FROM forge_migrations ORDER BY id');
  const migrations = rows.map(({ name }) => name);
  return {
    format: 'forge-backup',
    takenAt: new Date().toISOString(),
    migrations,
    secretCheck: secretCheck(secret),
    tables,
    sequences,
  };
}

/** Writes every table, as of one moment, to a new file. Forge may go on working meanwhile. */
export async function writeBackup(
  { databaseUrl, secret }: { databaseUrl: string; secret: string },
  file: string,
): Promise<void> {
  if (existsSync(file)) throw new UserError(`${file} exists already; choose another name, so that no backup is lost.`);
  const client = await reach(databaseUrl);
  const draft = `${file}.${process.pid}.part`;
  async function* frames(): AsyncGenerator<Buffer> {
    await client.query('BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY');
    await client.query(`SET LOCAL datestyle = 'ISO'; SET LOCAL extra_float_digits = 3`);
    const header = await describeDatabase(client, secret);
    yield frame(Buffer.from(JSON.stringify(header)));
    for (const table of header.tables) {
      for await (const rows of client.query(copyTo(`COPY ${copyTarget(table)} TO STDOUT`)) as AsyncIterable<Buffer>)
        yield frame(rows);
      yield frame();
    }
  }
  try {
    await pipeline(
      frames,
      createGzip({ level: 1, chunkSize: 1 << 18 }),
      createWriteStream(draft, { mode: 0o600, flush: true }),
    );
    await rename(draft, file);
  } catch (error) {
    await rm(draft, { force: true });
    throw new UserError(
      `The backup could not be written (${messageOf(error)}); choose a folder that exists and has room.`,
    );
  } finally {
    await client.end();
  }
}
