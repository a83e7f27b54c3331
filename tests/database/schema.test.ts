import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { MIGRATIONS_FOLDER } from '@cli/package-root';
import { migrate } from '@/server/database/migrate';
import { testRuntime } from '@tests/support/runtime';
import { runSql } from '@tests/support/sql';

const SQL_TYPES: Record<string, string> = {
  Int: 'int4',
  BigInt: 'int8',
  Float: 'float8',
  Decimal: 'numeric',
  String: 'text',
  Boolean: 'bool',
  DateTime: 'timestamptz',
  Json: 'jsonb',
  Bytes: 'bytea',
};

function columnsInPrismaSchema() {
  const schema = readdirSync('prisma/schema').map((file) => readFileSync(`prisma/schema/${file}`, 'utf8'));
  const parts = [...schema.join('\n').matchAll(/^(model|enum) (\w+) \{([^]*?)^\}/gm)].map(([, kind, name, body]) => ({
    kind,
    name: name!,
    body: body!,
    mapped: /@@map\("(\w+)"\)/.exec(body!)?.[1] ?? name!,
  }));
  const enums = parts.filter(({ kind }) => kind === 'enum').map(({ name, mapped }) => [name, mapped]);
  const types: Record<string, string> = { ...SQL_TYPES, ...Object.fromEntries(enums) };
  return parts
    .filter(({ kind }) => kind === 'model')
    .flatMap(({ body, mapped }) =>
      [...body.matchAll(/^ +(\w+) +(\w+)(\?|\[\])?(.*)$/gm)]
        .filter(([, , type]) => types[type!])
        .map(([, field, type, modifier, rest]) => {
          const column = /@map\("(\w+)"\)/.exec(rest!)?.[1] ?? field;
          const native = /@db\.(Uuid|Date)\b/.exec(rest!)?.[1]?.toLowerCase() ?? types[type!];
          return `${mapped}.${column} ${modifier === '[]' ? '_' : ''}${native} ${modifier === '?' ? 'YES' : 'NO'}`;
        }),
    );
}

test('the Prisma schema describes exactly the migrated database', async () => {
  const { db } = await testRuntime();
  const columns = await db.$queryRaw<{ column: string }[]>`
    SELECT format('%s.%s %s %s', table_name, column_name, udt_name, is_nullable) AS column
    FROM information_schema.columns JOIN information_schema.tables USING (table_schema, table_name)
    WHERE table_schema = 'public' AND table_type = 'BASE TABLE' AND table_name <> 'forge_migrations'`;
  expect(columnsInPrismaSchema().toSorted()).toEqual(columns.map(({ column }) => column).toSorted());
});

test('two processes that start together apply each migration once', async () => {
  const { db, databaseUrl } = await testRuntime();
  await runSql(databaseUrl, 'DROP SCHEMA public CASCADE', 'CREATE SCHEMA public');
  await Promise.all([migrate(databaseUrl, MIGRATIONS_FOLDER), migrate(databaseUrl, MIGRATIONS_FOLDER)]);
  expect(await db.$queryRaw`SELECT 1 FROM forge_migrations`).toHaveLength(readdirSync(MIGRATIONS_FOLDER).length);
});

test('a database from a newer Forge is refused', async () => {
  const { databaseUrl } = await testRuntime();
  await runSql(databaseUrl, `INSERT INTO forge_migrations (name, run_on) VALUES ('9999_future', now())`);
  await expect(migrate(databaseUrl, MIGRATIONS_FOLDER)).rejects.toThrow('newer Forge');
});

test('whatever hangs on a page, a revision, an article or a document is found by an index when that is deleted', async () => {
  const { db } = await testRuntime();
  const unindexed = await db.$queryRaw`
    SELECT conname::text FROM pg_constraint
    WHERE confrelid::regclass::text IN ('pages', 'generated_contents', 'article_masters', 'library_documents')
      AND NOT EXISTS (SELECT FROM pg_index WHERE indrelid = conrelid AND indkey[0] = conkey[1])`;
  expect(unindexed).toEqual([]);
});
