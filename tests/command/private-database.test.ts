import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { useLocalDatabase } from '@cli/postgres/local-database';
import { withClient } from '@/server/database/session';
import { testFolder } from '@tests/support/runtime';

test.runIf(process.platform === 'linux')(
  'it starts after a crash, though another program has its process id',
  async () => {
    const home = testFolder();
    const pidFile = join(home, 'postgres/postmaster.pid');
    const first = await useLocalDatabase(home);
    const left = readFileSync(pidFile, 'utf8');
    await first.release();
    writeFileSync(pidFile, left.replace(/^\d+/, String(process.pid)));

    const second = await useLocalDatabase(home);
    onTestFinished(() => second.release());
    expect((await withClient(second.url, (client) => client.query('SELECT'))).rowCount).toBe(1);
  },
);
