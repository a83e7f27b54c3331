import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { expect, test } from 'vitest';
import { MIGRATIONS_FOLDER } from '@cli/package-root';
import { restoreBackup } from '@/server/backup/restore-backup';
import { storeImage } from '@/server/publishing/store-image';
import type { Runtime } from '@/server/runtime';
import { FIVE, markdownFile } from '@tests/content/article';
import { png } from '@tests/site/support';
import { runForge, spawnForge, variablesOf } from '@tests/support/command';
import { workingProject } from '@tests/support/project';
import { testFolder, testRuntime } from '@tests/support/runtime';
import { everyTable } from '@tests/support/tables';

async function contentsOf({ db, databaseUrl }: Runtime) {
  const { visitors: _, ...tables } = await everyTable(databaseUrl);
  const rules = await db.$queryRaw`
    SELECT indexdef AS rule FROM pg_indexes WHERE schemaname = 'public'
    UNION ALL SELECT conname || pg_get_constraintdef(oid) FROM pg_constraint WHERE connamespace = 'public'::regnamespace
    UNION ALL SELECT tgenabled::text || pg_get_triggerdef(oid) FROM pg_trigger WHERE NOT tgisinternal ORDER BY 1`;
  return { tables, rules };
}

test('a backup taken while Forge runs restores every table, and never overwrites unasked or from a damaged file', async () => {
  const { runtime, db, projectId, read } = await workingProject({ unattended: true });
  await read({ 'warm.md': markdownFile([...FIVE, '```\n\\.\n\ttab \\N\n```']) });
  await storeImage(db, projectId, png(3, 2), 'stove.png');
  const [file, damaged] = [join(testFolder(), 'backup'), join(testFolder(), 'damaged')];
  await db.$executeRaw`CREATE TABLE visitors (id serial)`;
  await db.$executeRaw`INSERT INTO visitors DEFAULT VALUES`;
  let original;
  // The worker's upkeep writes now and then, and what the backup saw is known only if it has not meanwhile.
  do {
    original = await contentsOf(runtime);
    rmSync(file, { force: true });
    expect((await runForge(['backup', file], variablesOf(runtime))).code).toBe(0);
  } while (!isDeepStrictEqual(original, await contentsOf(runtime)));
  writeFileSync(damaged, readFileSync(file).subarray(0, -9));

  const target = await testRuntime();
  const restore = (path: string, replace: boolean) =>
    restoreBackup({ databaseUrl: target.databaseUrl, file: path, replace, migrationsFolder: MIGRATIONS_FOLDER });
  await expect(restore(file, false)).rejects.toThrow('--replace');
  await restore(file, true);
  await expect(restore(damaged, true)).rejects.toThrow('nothing was changed');
  expect(await contentsOf(target)).toEqual(original);
  expect((await target.db.project.create({ data: { slug: 'next', name: '', topic: '' } })).id).toBe(projectId + 1);
  await expect(restore(file, true)).rejects.toThrow('in use');

  const fresh = await runForge(['restore', file], { FORGE_HOME: testFolder() });
  expect(fresh).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/Restored[^]*tables: visitors[^]*another secret/),
  });
});

test('a backup from a mistyped data folder is refused, and makes nothing', async () => {
  const home = testFolder();
  const { code, stderr } = await runForge(['backup', join(home, 'backup')], { FORGE_HOME: home });
  expect([code, stderr, readdirSync(home)]).toEqual([1, expect.stringContaining('There is no database in'), []]);
});

test('a backup that is stopped leaves no part of its file', async () => {
  const runtime = await testRuntime();
  const folder = testFolder();
  await runtime.db.$transaction(async (tx) => {
    await tx.$executeRaw`LOCK TABLE pages`;
    const { child, finished } = spawnForge(['backup', join(folder, 'backup')], variablesOf(runtime));
    await expect
      .poll(() => runtime.db.$queryRaw`SELECT 1 FROM pg_locks WHERE relation = 'pages'::regclass AND NOT granted`)
      .not.toEqual([]);
    child.kill('SIGINT');
    expect(await finished).toMatchObject({ code: 1, stderr: 'Stopped; no backup was written.\n' });
  });
  expect(readdirSync(folder)).toEqual([]);
});
