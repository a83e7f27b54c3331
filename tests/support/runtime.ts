import { randomUUID } from 'node:crypto';
import { inject, onTestFinished } from 'vitest';
import type { Person } from '@/domain/actor';
import { openRuntime } from '@/server/runtime';
import { readSettings } from '@/server/settings';
import { scratchFolder } from './scratch';
import { runSql, withDatabaseName } from './sql';

export const editor: Person = { kind: 'person', id: 'editor', name: 'Editor' };

/** A folder that is removed when the run ends. */
export function testFolder() {
  return scratchFolder(inject('scratch'));
}

/** A fresh, migrated database and data folder for the current test. `variables` are settings, as in the environment. */
export async function testRuntime(variables: Record<string, string> = {}) {
  const server = inject('serverUrl');
  const name = `test_${randomUUID().replaceAll('-', '')}`;
  await runSql(server, `CREATE DATABASE ${name} TEMPLATE migrated`);
  const settings = readSettings({ FORGE_HOME: testFolder(), FORGE_RETRY_DELAYS: '0,0,0', ...variables });
  const runtime = openRuntime(settings, withDatabaseName(server, name));
  onTestFinished(async () => {
    await runtime.db.$disconnect();
    await runSql(server, `DROP DATABASE ${name} WITH (FORCE)`);
  });
  return runtime;
}
