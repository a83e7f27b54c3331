import type { Prisma, Tx } from './client';

/** All that rendering asks of a connection, so that a thread needs no Prisma client. */
export type RawDb = Pick<Tx, '$queryRaw'>;

/** A query's rows, sent as one JSON text. For thousands of rows that costs a fraction of Prisma's own decoding. */
export async function jsonRows<Row>(db: RawDb, query: Prisma.Sql): Promise<Row[]> {
  const [result] = await db.$queryRaw<
    { rows: string | null }[]
  >`SELECT json_agg(found)::text AS rows FROM (${query}) found`;
  return JSON.parse(result!.rows ?? '[]') as Row[];
}

/** A query's one column, in its order. A site has too many paths for an object each. */
export async function jsonValues<Value>(db: RawDb, query: Prisma.Sql): Promise<Value[]> {
  const [result] = await db.$queryRaw<{ list: string }[]>`SELECT to_json(ARRAY(${query}))::text AS list`;
  return JSON.parse(result!.list) as Value[];
}
