import pg from 'pg';
import { workerData } from 'piscina';
import { Prisma } from '@/server/database/client';
import type { RawDb } from '@/server/database/json-rows';
import { poolConfig } from '@/server/database/session';
import { type Batch, buildBatch, type BuiltBatch } from './build-batch';
import { type Ahead, prepareAhead } from './prepare-ahead';

const pool = new pg.Pool(poolConfig((workerData as { databaseUrl: string }).databaseUrl, 2));
// An idle connection that breaks is replaced; a busy one fails its query.
pool.on('error', () => {});

const db = {
  async $queryRaw(strings: TemplateStringsArray, ...parameters: unknown[]): Promise<unknown[]> {
    const { text, values } = Prisma.sql(strings, ...parameters);
    return (await pool.query(text, values)).rows as unknown[];
  },
} as RawDb;

export default function build(batch: Batch): Promise<BuiltBatch> {
  return buildBatch(db, batch);
}

export function prepare(ahead: Ahead): Promise<void> {
  return prepareAhead(db, ahead);
}
