import { spawn } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import getPort from 'get-port';
import { expect, onTestFinished, test } from 'vitest';
import which from 'which';
import { MIGRATIONS_FOLDER } from '@cli/package-root';
import { connect } from '@/server/database/client';
import { migrate } from '@/server/database/migrate';
import { runForge, variablesOf } from '@tests/support/command';
import { testFolder, testRuntime } from '@tests/support/runtime';
import { runSql } from '@tests/support/sql';

const pgbouncer = which.sync('pgbouncer', { nothrow: true, path: `${process.env.PATH}:/usr/sbin` });

/** Transaction pooling, with PgBouncer's defaults otherwise. Round robin moves a client between connections. */
async function startPooler(direct: URL) {
  const [folder, port] = [testFolder(), await getPort()];
  writeFileSync(join(folder, 'users'), `"${direct.username}" "${direct.password}"`);
  writeFileSync(
    join(folder, 'pgbouncer.ini'),
    `[databases]\n* = host=127.0.0.1 port=${direct.port}
[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = ${port}\nunix_socket_dir =\nauth_file = ${folder}/users
auth_type = scram-sha-256\npool_mode = transaction\nserver_round_robin = 1\n`,
  );
  const child = spawn(pgbouncer!, [...(process.getuid?.() === 0 ? ['-u', 'nobody'] : []), `${folder}/pgbouncer.ini`]);
  let log = '';
  child.stderr.on('data', (text) => (log += text));
  onTestFinished(() => void child.kill('SIGKILL'));
  await expect.poll(() => log).toContain('process up');
  return { url: Object.assign(new URL(direct), { port }).href, log: () => log };
}

test.skipIf(!pgbouncer)('behind PgBouncer, Forge migrates, keeps its times right, works and backs up', async () => {
  const runtime = await testRuntime();
  const direct = new URL(runtime.databaseUrl);
  const tokyo = `ALTER DATABASE ${direct.pathname.slice(1)} SET timezone = 'Asia/Tokyo'`;
  await runSql(direct.href, tokyo, 'DROP SCHEMA public CASCADE', 'CREATE SCHEMA public');
  const { url, log } = await startPooler(direct);
  await Promise.all([migrate(url, MIGRATIONS_FOLDER), migrate(url, MIGRATIONS_FOLDER)]);

  const db = connect(url);
  onTestFinished(() => db.$disconnect());
  const noon = new Date('2027-01-02T12:00:00Z');
  const ask = () => db.$queryRaw`
    SELECT '2027-01-02T12:00:00Z'::timestamptz AS read, extract(epoch FROM ${noon}::timestamptz)::float8 AS written`;
  for (const answer of await Promise.all(Array.from({ length: 30 }, ask))) {
    expect(answer).toEqual([{ read: noon, written: noon.getTime() / 1000 }]);
  }

  const variables = { ...variablesOf(runtime), DATABASE_URL: url };
  const topic = ['--topic', 'Bees', '--articles', '1', '--languages', 'en,de'];
  const run = await runForge(['run', ...topic, '--demo', '--json', '--out', join(testFolder(), 'site')], variables);
  expect(JSON.parse(run.stdout)).toMatchObject({ livePages: 2 });
  expect((await runForge(['backup', join(testFolder(), 'backup')], variables)).code).toBe(0);
  expect(log()).not.toMatch(/WARNING|ERROR/);
});
