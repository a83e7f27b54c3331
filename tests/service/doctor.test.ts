import { readdirSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { consoleProject } from '@tests/console/support';
import { startSite } from '@tests/sources/mock-site';
import { runForge, variablesOf } from '@tests/support/command';
import { ordinaryModel } from '@tests/support/project';
import { testFolder } from '@tests/support/runtime';
import { runSql } from '@tests/support/sql';
import { everyTable } from '@tests/support/tables';

async function doctor(variables: Record<string, string>) {
  const { code, stdout } = await runForge(['doctor', '--json'], variables);
  const lines = stdout.trim().split('\n');
  const findings = lines.map((line) => JSON.parse(line)).map((one) => `${one.status} ${one.check} ${one.message}`);
  return { code, text: findings.join('\n') };
}

test('a new installation is examined, and nothing is made', async () => {
  const home = testFolder();
  const { text } = await doctor({ FORGE_HOME: home, FORGE_MODLE: 'x', ...(await ordinaryModel()) });
  expect(text).toMatch(/note settings FORGE_MODLE[^]*ok database forge start will make[^]*ok providers .* writer/);
  expect(readdirSync(home)).toEqual([]);
  expect(await doctor({ PORT: 'x' })).toEqual({ code: 2, text: expect.stringMatching(/^problem settings PORT/) });
});

test('each fault is named with its remedy, and the database stays as it was', async () => {
  const { runtime, db, api, projectId } = await consoleProject();
  const key = 'a-key-that-is-refused';
  const body = JSON.stringify({ error: { message: `Incorrect API key provided: ${key}` } });
  const provider = await startSite({ '/chat/completions': { status: 401, body } });
  onTestFinished(() => provider.close());
  await api.providers.save({ name: 'own', kind: 'openai-compatible', baseUrl: provider.url, model: 'm', newKeys: key });
  await db.job.create({ data: { projectId, stage: 'qa', lane: 'local', payload: {}, status: 'blocked' } });
  const before = await everyTable(runtime.databaseUrl);

  const { code, text } = await doctor(variablesOf(runtime));
  expect(code).toBe(2);
  expect(text).toMatch(/problem queue 1 job is blocked[^]*problem providers own refused the API key.*Providers screen/);
  expect(text).not.toContain(key);
  expect(await everyTable(runtime.databaseUrl)).toEqual(before);

  await runSql(runtime.databaseUrl, `INSERT INTO forge_migrations (name, run_on) VALUES ('9999_future', now())`);
  expect((await doctor(variablesOf(runtime))).text).toContain('problem database The database was written by a newer');
});
