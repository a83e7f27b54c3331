import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createProject } from '@/server/projects/create-project';
import { siteFolder } from '@/server/publishing/site-folder';
import { markSiteForRelease } from '@/server/publishing/mark-for-release';
import { transact } from '@/server/database/unit-of-work';
import { claimJobs } from '@worker/queue/claim-jobs';
import { callerOf, consoleProject } from '@tests/console/support';
import { FIVE, markdownFile } from '@tests/content/article';
import { editor } from '@tests/support/runtime';
import { startBucket } from '@tests/sync/fake-services';
import { started, syncedProject } from '@tests/sync/support';
import { publishedProject } from '@tests/workspace/support';
import { member } from './support';

test('an archived project runs nothing and changes nothing, and goes on when it is restored', async () => {
  const { db, api, projectId, otherId } = await consoleProject();
  const propose = (id: number) => api.plan.propose.run({ projectId: id, parentId: null });
  await propose(projectId);
  const { lane } = await db.job.findFirstOrThrow();
  const claim = async () =>
    (await claimJobs(db, { workerId: 'test', lane: lane as 'network', limit: 9 })).map((job) => job.projectId);
  expect(await claim()).toEqual([projectId]);

  await api.projects.archive({ projectId });
  await transact(db, editor, (unit) => markSiteForRelease(unit, projectId));
  const parked = await db.job.findMany();
  expect(parked.map((job) => [job.status, job.leaseToken, job.lane.split(':')[0]])).toEqual([
    ['pending', null, 'archived'],
    ['pending', null, 'archived'],
  ]);
  await expect(propose(projectId)).rejects.toThrow('This project is archived');
  await propose(otherId);
  expect(await claim()).toEqual([otherId]);
  expect((await api.projects.bySlug({ slug: 'home-heating' })).isArchived).toBe(true);

  await api.projects.restore({ projectId });
  expect(await claim()).toEqual([projectId]);
});

test('deleting a project leaves no row and no folder of it, and all of another', async () => {
  const { runtime, db, api, projectId } = await publishedProject();
  await member(runtime, 'viewer', projectId);
  const other = await createProject(db, editor, { topic: 'Bees', usesDemoModel: true });
  async function tablesOf(id: number) {
    const tables = await db.$queryRaw<{ name: string }[]>`
      SELECT table_name::text AS name FROM information_schema.columns WHERE table_schema = 'public' AND column_name = 'project_id'`;
    const held = tables.map(({ name }) => `(SELECT '${name}' AS name FROM ${name} WHERE project_id = ${id} LIMIT 1)`);
    return (await db.$queryRawUnsafe<typeof tables>(held.join(' UNION ALL '))).map(({ name }) => name).toSorted();
  }
  const [folder, others] = [siteFolder(runtime.settings, projectId), await tablesOf(other.id)];
  await expect(api.projects.delete({ projectId, confirmation: 'bees' })).rejects.toThrow(
    'type home-heating to confirm',
  );
  expect(await tablesOf(projectId)).toEqual(expect.arrayContaining(['generation_jobs', 'model_calls', 'site_files']));
  expect(existsSync(folder)).toBe(true);

  await api.projects.delete({ projectId, confirmation: 'home-heating' });
  expect([await tablesOf(projectId), await db.revision.count(), existsSync(folder)]).toEqual([[], 0, false]);
  expect(await tablesOf(other.id)).toEqual(others);
});

test('a project is deleted only once its CDN files are gone', async () => {
  const bucket = await started(startBucket());
  const { runtime, db, projectId, connect, giveAddress, read } = await syncedProject({ languages: ['en'] });
  await giveAddress();
  await read({ 'warm.md': markdownFile(FIVE.slice(0, 3)) });
  await connect(bucket.settings, 'secret');
  expect([...bucket.objects.keys()]).toContain('style.css');
  bucket.objects.set('foreign.txt', { body: Buffer.from('Not Forge’s.'), headers: {} });
  const remove = () => callerOf(runtime).projects.delete({ projectId, confirmation: 'home-heating' });

  bucket.fault = () => 403;
  await expect(remove()).rejects.toThrow('archived but not deleted, because its CDN files could not be removed');
  expect(await db.page.count()).toBe(1);
  bucket.fault = () => undefined;
  await remove();
  expect([...bucket.objects.keys()]).toEqual(['foreign.txt']);
  expect([await db.project.count(), await db.job.count()]).toEqual([0, 0]);
});
