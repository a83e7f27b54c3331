import pg from 'pg';

/** All that a database holds, by table. */
export async function everyTable(url: string) {
  const client = new pg.Client(url);
  await client.connect();
  const tables: Record<string, Record<string, unknown>[]> = {};
  const names = await client.query(`SELECT tablename FROM pg_tables WHERE schemaname = 'public'`);
  for (const { tablename } of names.rows) {
    const { rows } = await client.query(`SELECT to_jsonb(one) AS one FROM "${tablename}" one ORDER BY 1`);
    tables[tablename] = rows.map(({ one }) => one);
  }
  await client.end();
  return tables;
}
