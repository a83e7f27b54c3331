import type pg from 'pg';

/**
 * Takes away what would slow down or disturb loading rows: triggers, foreign keys and indexes. The function that it
 * returns puts them back, which builds each index in one pass and checks each foreign key in one query.
 */
export async function setAsideChecks(client: pg.Client): Promise<() => Promise<void>> {
  const { rows } = await client.query<{ remove: string; putBack: string }>(`
    WITH tables AS (
      SELECT oid, oid::regclass AS name FROM pg_class
      WHERE relkind = 'r' AND relnamespace = current_schema()::regnamespace
    )
    SELECT 1 AS step,
      format('ALTER TABLE %s DROP CONSTRAINT %I', name, conname) AS remove,
      format('ALTER TABLE %s ADD CONSTRAINT %I %s', name, conname, pg_get_constraintdef(rule.oid)) AS "putBack"
    FROM tables JOIN pg_constraint rule ON conrelid = tables.oid WHERE contype = 'f'
    UNION ALL
    SELECT 2, format('DROP INDEX %s', indexrelid::regclass), pg_get_indexdef(indexrelid)
    FROM tables JOIN pg_index ON indrelid = tables.oid
    WHERE NOT EXISTS (SELECT FROM pg_constraint WHERE conindid = indexrelid AND contype <> 'f')
    UNION ALL
    SELECT 3, format('ALTER TABLE %s DISABLE TRIGGER USER', name), format('ALTER TABLE %s ENABLE TRIGGER USER', name)
    FROM tables
    ORDER BY step`);
  await client.query(rows.map(({ remove }) => remove).join(';'));
  return async () => {
    for (const { putBack } of rows.toReversed()) await client.query(putBack);
  };
}
