import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { checkDatabase } from '@cli/doctor/check-database';
import { checkDisk, checkSettings } from '@cli/doctor/check-machine';
import { checkProviders } from '@cli/doctor/check-providers';
import { checkWork } from '@cli/doctor/check-work';
import type { Finding, Reports } from '@cli/doctor/finding';
import { hasCluster } from '@cli/postgres/cluster';
import { findBinaries } from '@cli/postgres/find-binaries';
import { withDatabase } from '@cli/with-runtime';
import { messageOf } from '@/domain/errors';
import { withClient } from '@/server/database/session';
import { loadProviders, type Provider, providersOfSettings } from '@/server/models/load-providers';
import { openRuntime } from '@/server/runtime';
import { readSettings, type Settings } from '@/server/settings';

/** Returns the providers, if the database could be read. Nothing is made or migrated. */
async function examineDatabase(settings: Settings, about: Reports): Promise<Provider[] | undefined> {
  const report = about('database');
  if (!settings.databaseUrl && !hasCluster(settings.home)) {
    report('ok', `forge start will make a private database with the PostgreSQL in ${await findBinaries()}.`);
    return undefined;
  }
  return withDatabase(settings, async (url) => {
    if (!(await withClient(url, (client) => checkDatabase(client, report)))) return undefined;
    // A stand-in opens no key, like the new secret that Forge would make.
    const secret = settings.secret ?? (existsSync(join(settings.home, 'secret')) ? undefined : randomUUID());
    const runtime = openRuntime({ ...settings, secret }, url);
    try {
      await checkWork(runtime, about);
      return await loadProviders(runtime);
    } finally {
      await runtime.db.$disconnect();
    }
  });
}

export async function doctor({ json, offline }: { json?: boolean; offline?: boolean }): Promise<void> {
  let problems = 0;
  const about: Reports = (check) => (status, message) => {
    if (status === 'problem') problems += 1;
    const finding: Finding = { check, status, message };
    console.log(json ? JSON.stringify(finding) : `${status.padEnd(8)} ${check.padEnd(10)} ${message}`);
  };
  /** Whatever stops a check is its finding, and the other checks go on. */
  async function attempt<Result>(check: Finding['check'], work: () => Result): Promise<Awaited<Result> | undefined> {
    try {
      return await work();
    } catch (error) {
      about(check)('problem', messageOf(error));
      return undefined;
    }
  }

  const settings = await attempt('settings', () => readSettings());
  if (settings) {
    checkSettings(settings, about('settings'));
    await attempt('disk', () => checkDisk(settings, about('disk')));
    const providers = await attempt('database', () => examineDatabase(settings, about));
    if (!offline) await checkProviders(providers ?? providersOfSettings(settings, ''), about('providers'));
  }
  process.exitCode = problems > 0 ? 2 : 0;
}
