import { expect, test } from 'vitest';
import { transact } from '@/server/database/unit-of-work';
import { createProject } from '@/server/projects/create-project';
import { member } from '@tests/people/support';
import { addArticles, addCategory, approveTexts } from '@tests/site/seed';
import { testLibrary } from '@tests/sources/library-support';
import { editor } from '@tests/support/runtime';

test('search finds each kind of thing by the beginnings of its words, and only what the person may see', async () => {
  const { runtime, db, projectId, addCollector, store } = await testLibrary();
  const { api } = await member(runtime, 'administrator', projectId);
  const other = await createProject(db, editor, { topic: 'Secrets', languages: ['en'], usesDemoModel: true });
  const write = (id: number, masterId: number, language: string, title: string) =>
    transact(db, editor, (unit) => approveTexts(unit, id, [{ masterId, language, title, body: 'Text.' }]));
  const top = await addCategory(db, projectId, { en: 'Boilers', fr: 'Chaudières' });
  const leaf = await addCategory(
    db,
    projectId,
    { en: 'Flues' },
    await addCategory(db, projectId, { en: 'Parts' }, top),
  );
  const [masterId] = await addArticles(db, projectId, [leaf.id]);
  await write(projectId, masterId!, 'en', 'Choosing a Vaillant boiler');
  await write(projectId, masterId!, 'fr', 'L’achat d’une chaudière Vaillant');
  await write(other.id, (await addArticles(db, other.id, [null]))[0]!, 'en', 'A secret boiler');
  await addCategory(db, other.id, { en: 'Secret boilers' });
  await api.titles.add({ projectId, categoryId: leaf.id, title: 'How to descale a boiler' });
  await api.glossary.save({
    projectId,
    term: 'boiler & flue',
    translations: { fr: 'chaudière' },
    doNotTranslate: false,
    note: '',
  });
  await addCollector('Boiler Weekly');
  await store([{ title: 'Boilers are back' }]);
  await db.user.create({ data: { id: 'plumber', name: 'Boilermaker', email: 'plumber@example.org' } });
  const find = async (text: string, as = api) =>
    (await as.search.everything({ projectId, text })).map(({ kind, title }) => `${kind}: ${title}`);

  const all = [
    'page: Choosing a Vaillant boiler',
    'title: How to descale a boiler',
    'category: Boilers',
    'term: boiler & flue',
    'source: Boiler Weekly',
    'document: Boilers are back',
    'person: Boilermaker',
  ];
  expect(await find('BOIL')).toEqual(all);
  const reviewer = (await member(runtime, 'reviewer', projectId, ['fr'])).api;
  expect(await find('boil', reviewer)).toEqual(all.slice(0, -1));
  expect(await find('chaudiere')).toEqual(['page: L’achat d’une chaudière Vaillant', all[2], all[3]]);
  expect(await find('vaillant')).toEqual([all[0]]);
  expect(await find('vaillant', reviewer)).toEqual(['page: L’achat d’une chaudière Vaillant']);
  expect(await api.search.everything({ projectId, text: 'flue' })).toMatchObject([
    { note: 'Boilers › Parts', path: `plan?l1=${top.id}&l2=${leaf.parentId}&category=${leaf.id}` },
    { path: 'glossary?search=boiler%20%26%20flue' },
  ]);

  for (const [title, typed] of [
    ['Θέρμανση ΣΠΙΤΙΟΎ', 'σπιτιου θερμ'],
    ['Отопление на къща', 'отопл'],
    ['Große Öfen in Łódź', 'grosse lodz'],
    ['家庭用ヒートポンプの選び方', 'ポンプ'],
    ['تدفئة البيت في الشتاء', 'الشتاء'],
    [`${'x'.repeat(3000)} long`, 'long'],
  ]) {
    await write(projectId, masterId!, 'fr', title!);
    expect(await find(typed!)).toEqual([`page: ${title}`]);
  }
  expect(await find('achat')).toEqual([]);
  for (const text of ['', ' % ', `'\\:* & !(`, '\0', 'secret']) expect(await find(text)).toEqual([]);
});
