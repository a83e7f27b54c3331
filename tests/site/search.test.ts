import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { globSync } from 'tinyglobby';
import { expect, test } from 'vitest';
import { withdraw } from '@/server/publishing/addresses/withdraw';
import { writeFiles } from '@tests/support/project';
import { SHARD_SIZE } from '@worker/site/search/index-languages';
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

test('a worker releases a site of an earlier renderer again, and replaces its whole index', async () => {
  const site = await testSite({ languages: ['en'], searches: true });
  const { db, projectId } = site;
  await site.approve({ masterId: (await site.articles(1))[0]!, body: 'Aardvark' });
  await site.queue.stop();
  await db.$executeRaw`UPDATE publication_runs SET config = jsonb_set(config, '{renderer}', '1')`;
  await db.$executeRaw`UPDATE search_indexes SET run_id = 0`;
  await db.$executeRaw`UPDATE search_files SET path = replace(path, '/0/', '/')`;
  writeFiles({ 'pagefind/en/pagefind.js': 'of the whole index' }, site.folder);

  await startReleasing(site.runtime, true);
  await expect.poll(() => db.searchIndex.count({ where: { projectId, runId: 0 } })).toBe(0);
  await site.settle();
  expect(filesOf(site, 'en/*')).toEqual(['en/shards.json']);
  expect(await db.searchFile.count()).toBe(filesOf(site, '**').length);
  expect(textOf(site, 0)).toContain('Aardvark');
});
