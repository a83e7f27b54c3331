import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { MIGRATIONS_FOLDER } from '@cli/package-root';
import { restoreBackup } from '@/server/backup/restore-backup';
import type { Db } from '@/server/database/client';
import { storeImage } from '@/server/publishing/store-image';
import { FIVE, markdownFile } from '@tests/content/article';
import { png } from '@tests/site/support';
import { runForge, variablesOf } from '@tests/support/command';
import { workingProject } from '@tests/support/project';
import { testFolder, testRuntime } from '@tests/support/runtime';

async function everyTable(db: Db) {
  const tables = await db.$queryRaw<{ name: string }[]>`
    SELECT tablename::text AS name FROM pg_tables WHERE schemaname = 'public' AND tablename <> 'workers' ORDER BY 1`;
  const dump = (name: string) => db.$queryRawUnsafe(`SELECT one::text FROM "${name}" one ORDER BY 1`);
  return Object.fromEntries(await Promise.all(tables.map(async ({ name }) => [name, await dump(name)])));
}

test('a backup taken while Forge runs restores every table, and never overwrites unasked or from a damaged file', async () => {
  const { runtime, db, projectId, read } = await workingProject({ unattended: true });
  await read({ 'warm.md': markdownFile([...FIVE, '```\n\\.\n\ttab \\N\n```']) });
  await storeImage(db, projectId, png(3, 2), 'stove.png');
  const [file, damaged] = [join(testFolder(), 'backup'), join(testFolder(), 'damaged')];
  expect((await runForge(['backup', file], variablesOf(runtime))).code).toBe(0);
  const original = await everyTable(db);
  writeFileSync(damaged, readFileSync(file).subarray(0, -9));

  const target = await testRuntime();
  const restore = (path: string, replace: boolean) =>
    restoreBackup({ databaseUrl: target.databaseUrl, file: path, replace, migrationsFolder: MIGRATIONS_FOLDER });
  await expect(restore(file, false)).rejects.toThrow('--replace');
  await restore(file, true);
  await expect(restore(damaged, true)).rejects.toThrow('nothing was changed');
  expect(await everyTable(target.db)).toEqual(original);
  expect((await target.db.project.create({ data: { slug: 'next', name: '', topic: '' } })).id).toBe(projectId + 1);
  await expect(restore(file, true)).rejects.toThrow('in use');

  const fresh = await runForge(['restore', file], { FORGE_HOME: testFolder() });
  expect(fresh).toMatchObject({ code: 0, stdout: expect.stringMatching(/Restored[^]*another secret/) });
});
