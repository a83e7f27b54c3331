import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { Prisma } from '@/server/database/client';
import { jsonParameter } from '@/server/database/json-parameter';
import { withClient } from '@/server/database/session';
import { testRuntime } from '@tests/support/runtime';

test('a JSON parameter arrives whole, each time, in and out of transactions and without Prisma', async () => {
  const { db, databaseUrl } = await testRuntime();
  const rows = [{ text: `"'\\\n ü 😀`, list: [1, null] }];
  const lookalike = randomUUID();
  const query = Prisma.sql`SELECT ${jsonParameter(rows)}::jsonb AS rows, ${lookalike}::text AS other`;
  const answers = await Promise.all([
    db.$queryRaw(query),
    db.$queryRaw(query),
    db.$transaction((tx) => tx.$queryRaw(query)),
    withClient(databaseUrl, async (client) => (await client.query(query.text, query.values)).rows),
  ]);
  expect(answers).toEqual(Array(4).fill([{ rows, other: lookalike }]));
});
