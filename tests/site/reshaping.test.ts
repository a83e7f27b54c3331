import { expect, test } from 'vitest';
import { mergeCategories } from '@/server/planning/merge-categories';
import { moveCategories } from '@/server/planning/move-categories';
import { changeCategorySlug } from '@/server/publishing/addresses/change-slug';
import { rollBack } from '@/server/publishing/request-release';
import { readTree } from './inspect';
import { addCategory } from './seed';
import { expectSound, testSite } from './support';

test('moving and merging live categories breaks no address, before or after a rollback', async () => {
  const { db, projectId, act, approve, articles, read, folder, liveRun } = await testSite({ languages: ['en', 'de'] });
  const add = (name: string, parent?: { id: number; level: number }) =>
    addCategory(db, projectId, { en: name, de: name }, parent);
  const [stoves, fires] = [await add('Stoves'), await add('Fires')];
  const [wood, coal] = [await add('Wood', stoves), await add('Coal', fires)];
  const [logs, pellets, lumps] = [await add('Logs', wood), await add('Pellets', wood), await add('Lumps', coal)];
  const ids = [...(await articles(26, logs.id)), ...(await articles(1, pellets.id)), ...(await articles(1, lumps.id))];
  await approve(...ids.map((masterId) => ({ masterId })), { masterId: ids[0]!, language: 'de' });
  await act(changeCategorySlug, { categoryId: logs.id, language: 'en', slug: 'firewood' });
  const pages = Object.keys(readTree(folder)).filter((path) => path.endsWith('index.html'));
  expect(pages).toContain('en/topics/firewood/page/1/index.html');
  async function expectEveryAddress() {
    await expectSound(folder);
    expect(Object.keys(readTree(folder))).toEqual(expect.arrayContaining(pages));
  }
  const expectRedirect = (from: string, to: string) =>
    expect(read('_redirects')).toContain(`/blog/${from} /blog/${to} 301`);

  const unnamed = await addCategory(db, projectId, { en: 'Peat' }, fires);
  await expect(act(moveCategories, { categoryIds: [logs.id], parentId: unnamed.id })).rejects.toThrow('live in German');

  await act(moveCategories, { categoryIds: [logs.id], parentId: coal.id });
  await expectEveryAddress();
  expect(read(`en/article-${ids[0]}/`)).toMatch(/Fires.*Coal.*Logs/s);
  expect(read('en/topics/wood/')).not.toContain('Logs');
  expect(read('en/topics/coal/')).toContain('Logs');
  expectRedirect('de/topics/wood/', 'de/topics/coal/');

  await act(mergeCategories, { categoryId: logs.id, intoId: lumps.id });
  await expectEveryAddress();
  for (const from of ['logs', 'firewood', 'firewood/page/1']) expectRedirect(`en/topics/${from}/`, 'en/topics/lumps/');
  const merged = await liveRun();

  await act(mergeCategories, { categoryId: fires.id, intoId: stoves.id });
  await act(mergeCategories, { categoryId: lumps.id, intoId: pellets.id });
  await expectEveryAddress();
  expectRedirect('en/topics/logs/', 'en/topics/pellets/');
  expectRedirect('de/topics/fires/', 'de/topics/stoves/');

  await act(rollBack, { runId: merged.id });
  await expectEveryAddress();
  expectRedirect('en/topics/logs/', 'en/topics/lumps/');
});
