import { readFileSync, rmSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { globSync } from 'tinyglobby';
import { expect, test } from 'vitest';
import { SHARD_SIZE } from '@/domain/site/paths';
import { withdraw } from '@/server/publishing/addresses/withdraw';
import { requestRelease, rollBack, setReleasesByHand } from '@/server/publishing/request-release';
import { writeFiles } from '@tests/support/project';
import { indexLanguages } from '@worker/site/search/index-languages';
import { startReleasing, type TestSite, testSite } from './support';

const filesOf = (site: TestSite, pattern: string) => globSync(pattern, { cwd: join(site.folder, 'pagefind') });
const textOf = (site: TestSite, shard: number) =>
  filesOf(site, `en/${shard}/fragment/*`)
    .map((path) => gunzipSync(readFileSync(join(site.folder, 'pagefind', path))).toString())
    .join();

test('a change indexes only its own shard again, and an emptied shard goes', async () => {
  const site = await testSite({ languages: ['en'], searches: true });
  const ids = await site.articles(SHARD_SIZE + 1);
  await site.approve(...ids.map((masterId) => ({ masterId })));
  expect(site.read('pagefind/en/shards.json')).toBe('["0","1"]');
  expect([0, 1].map((shard) => filesOf(site, `en/${shard}/fragment/*`).length)).toEqual([SHARD_SIZE, 1]);

  // Indexing the first shard again would store this file anew.
  const marked = { projectId: site.projectId, path: 'pagefind/en/0/pagefind.js' };
  await site.db.searchFile.update({ where: { projectId_path: marked }, data: { sha256: 'untouched' } });
  const entry = statSync(join(site.folder, 'pagefind/en/0/pagefind-entry.json')).ino;
  await site.approve({ masterId: ids.at(-1)!, body: 'Aardvark' });
  expect(textOf(site, 1)).toContain('Aardvark');
  expect(filesOf(site, 'en/1/fragment/*')).toHaveLength(1);
  expect(await site.db.searchFile.count({ where: { sha256: 'untouched' } })).toBe(1);
  expect(statSync(join(site.folder, 'pagefind/en/0/pagefind-entry.json')).ino).toBe(entry);

  await site.act(withdraw, { masterId: ids.at(-1)! });
  expect(site.read('pagefind/en/shards.json')).toBe('["0"]');
  expect(filesOf(site, 'en/1/**')).toEqual([]);
  expect(await site.db.searchFile.count({ where: { path: { startsWith: 'pagefind/en/1/' } } })).toBe(0);
});

test.each([
  { byHand: false, hasTree: true },
  { byHand: true, hasTree: true },
  { byHand: true, hasTree: false },
])('a worker releases a site of an earlier renderer again, with a new index: %o', async ({ byHand, hasTree }) => {
  const site = await testSite({ languages: ['en'], searches: true });
  const { db, projectId } = site;
  const [masterId] = await site.articles(1);
  await site.approve({ masterId: masterId!, body: 'Aardvark' });
  if (byHand) {
    await site.act(setReleasesByHand, { byHand });
    await site.approve({ masterId: masterId!, body: 'Zebra' });
  }
  await site.queue.stop();
  await db.$executeRaw`UPDATE publication_runs SET config = jsonb_set(config, '{renderer}', '1')`;
  await db.$executeRaw`UPDATE search_indexes SET run_id = 0`;
  await db.$executeRaw`UPDATE search_files SET path = replace(path, '/0/', '/')`;
  writeFiles({ 'pagefind/en/pagefind.js': 'of the whole index' }, site.folder);
  if (!hasTree) rmSync(dirname(site.folder), { recursive: true });

  await startReleasing(site.runtime, true);
  await expect.poll(() => db.searchIndex.count({ where: { projectId, runId: 0 } })).toBe(0);
  await site.settle();
  expect(filesOf(site, 'en/*')).toEqual(['en/shards.json']);
  expect(await db.searchFile.count()).toBe(filesOf(site, '**').length);
  expect(textOf(site, 0)).toContain('Aardvark');
  expect(site.read(`en/article-${masterId}/`)).toContain('Aardvark');
  expect(await db.publicationRun.count({ where: { status: 'ready' } })).toBe(Number(byHand));
});

test('search follows a rollback, and returns with a site folder that was deleted', async () => {
  const site = await testSite({ languages: ['en'], searches: true });
  const [masterId] = await site.articles(1);
  await site.approve({ masterId: masterId!, body: 'Aardvark' });
  const { id: runId } = await site.liveRun();
  await site.approve({ masterId: masterId!, body: 'Zebra' });
  await site.act(rollBack, { runId });
  expect(textOf(site, 0)).toContain('Aardvark');
  expect(textOf(site, 0)).not.toContain('Zebra');

  await site.act(requestRelease, {});
  rmSync(dirname(site.folder), { recursive: true });
  await site.act(requestRelease, {});
  expect(textOf(site, 0)).toContain('Zebra');
});

test('a page whose file has left the manifest fails the indexing, and is not left out', async () => {
  const site = await testSite({ languages: ['en'] });
  const ids = await site.articles(2);
  await site.approve(...ids.map((masterId) => ({ masterId })));
  await site.db.siteFile.deleteMany({ where: { part: `article:${ids[0]}` } });
  const indexing = indexLanguages(site.runtime, site.projectId, ['en'], new AbortController().signal);
  await expect(indexing).rejects.toThrow('The site changed');
  expect(await site.db.searchIndex.count()).toBe(0);
});
