import { copyFileSync, existsSync, mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import sqlite from 'node-sqlite3-wasm';
import { messageOf, UserError } from '@/domain/errors';
import { V5_ROWS, type V5Mapping, type V5Query, type V5Rows } from '@/domain/files/v5';

export interface V5Database {
  rows: V5Rows;
  /** Of the tables to archive, those that exist. */
  archived: { table: string; count: number }[];
  rowsOf(table: string): Iterable<Record<string, unknown>>;
}

function quoted(table: string): string {
  return `"${table.replaceAll('"', '""')}"`;
}

function readRows(database: sqlite.Database, name: V5Query, sql: string | null): unknown[] {
  let rows: unknown[];
  try {
    rows = sql === null ? [] : database.all(sql);
  } catch (error) {
    throw new UserError(
      `The query for ${name} failed (${messageOf(error)}); give your own, or null, in a --mapping file.`,
    );
  }
  return rows.map((row, at) => {
    const { data, error } = V5_ROWS[name].safeParse(row);
    if (data) return data;
    const { path, message } = error.issues[0]!;
    throw new UserError(
      `Row ${at + 1} of ${name} has no usable ${path.join()} (${message}); mend it, or its query in a --mapping file.`,
    );
  });
}

/** Works on a copy, with its write-ahead log, so that the user's database is never locked or changed. */
export async function withV5Database<Result>(
  file: string,
  mapping: V5Mapping,
  work: (database: V5Database) => Promise<Result>,
): Promise<Result> {
  if (!statSync(file, { throwIfNoEntry: false })?.isFile())
    throw new UserError(`${file} is not a file; name v5’s database.`);
  const folder = mkdtempSync(join(tmpdir(), 'forge-v5-'));
  let opened: sqlite.Database | undefined;
  try {
    const copy = join(folder, 'v5');
    for (const end of ['', '-wal']) if (existsSync(file + end)) copyFileSync(file + end, copy + end);
    const database = (opened = new sqlite.Database(copy));
    let tables: unknown[];
    try {
      // The log can be read without shared memory only under an exclusive lock.
      database.exec('PRAGMA locking_mode = EXCLUSIVE');
      tables = database.all('SELECT name FROM sqlite_master').map(({ name }) => name);
    } catch {
      throw new UserError(`${file} is not a SQLite database, or is damaged; name v5’s database.`);
    }
    const names = Object.keys(V5_ROWS) as V5Query[];
    return await work({
      rows: Object.fromEntries(names.map((name) => [name, readRows(database, name, mapping[name])])) as V5Rows,
      archived: mapping.archive
        .filter((table) => tables.includes(table))
        .map((table) => ({ table, count: Number(database.get(`SELECT count(*) AS n FROM ${quoted(table)}`)!.n) })),
      *rowsOf(table) {
        const statement = database.prepare(`SELECT * FROM ${quoted(table)}`);
        try {
          yield* statement.iterate();
        } finally {
          statement.finalize();
        }
      },
    });
  } finally {
    opened?.close();
    rmSync(folder, { recursive: true, force: true });
  }
}
