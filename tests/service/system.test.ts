import { hostname } from 'node:os';
import { expect, test } from 'vitest';
import type { Permission } from '@/domain/access';
import { createLog } from '@/server/log';
import { serveMetrics } from '@/server/system/metrics';
import { consoleProject } from '@tests/console/support';
import { member } from '@tests/people/support';
import { watchMachine } from '@worker/upkeep/machine';

test('a machine is sampled once a minute, charted, and forgotten after 7 days', async () => {
  const { runtime, db, api } = await consoleProject();
  await db.$executeRaw`
    INSERT INTO machine_health_samples
    SELECT 'retired', now() - make_interval(days => days), 0.5, 1, 4, 3, 4, 1 FROM unnest(ARRAY[6, 8]) days`;
  await (await watchMachine(runtime)).work(runtime, new AbortController().signal);
  expect(await db.machineHealthSample.count({ where: { host: 'retired' } })).toBe(1);
  expect((await api.system.status()).machines).toMatchObject([{ host: hostname() }]);

  const { points } = (await api.system.history({ span: 'week' })).find(({ host }) => host === 'retired')!;
  expect(points).toHaveLength(7 * 24);
  expect(points.filter(({ cpu }) => cpu !== null)).toMatchObject([{ cpu: 0.5, memory: 0.25, disk: 0.75 }]);
  expect(await api.system.history({ span: 'hour' })).toMatchObject([{ host: hostname() }]);
});

test('metrics need a token with their scope, and count jobs by project and stage', async () => {
  const { runtime, db, projectId } = await consoleProject();
  const { api } = await member(runtime, 'administrator', projectId);
  const job = { projectId, stage: 'qa', lane: 'local', payload: {} };
  await db.job.createMany({ data: [job, job, { ...job, status: 'done', finishedAt: new Date() }] });
  async function scrape(scope: Permission, only: number | null = null) {
    const token = await api.accounts.createToken({ name: 'Prometheus', scopes: [scope], projectId: only, days: 1 });
    const headers = { authorization: `Bearer ${token}` };
    return serveMetrics(runtime, new Request('http://127.0.0.1:3000/api/metrics', { headers }));
  }
  expect([(await scrape('project:read')).status, (await scrape('metrics:read', projectId)).status]).toEqual([403, 403]);
  expect((await (await scrape('metrics:read')).text()).split('\n')).toEqual(
    expect.arrayContaining([
      '# TYPE forge_jobs gauge',
      'forge_jobs{project="home-heating",stage="qa",status="pending"} 2',
      'forge_jobs_finished_last_minute{project="home-heating",stage="qa",status="done"} 1',
      'forge_reviews_waiting{project="bees"} 0',
      'forge_workers 0',
    ]),
  );
});

test('a log line is JSON, without the secrets that an error quotes', () => {
  const lines: string[] = [];
  const key = 'a "quoted" key of some length';
  createLog('warn', [key, undefined], { write: (line) => lines.push(line) }).warn({ err: new Error(`bad ${key}`) });
  expect(JSON.parse(lines[0]!)).toMatchObject({ level: 40, err: { message: 'bad [hidden]' } });
  expect(lines[0]).not.toContain('quoted');
});
