import { expect, test } from 'vitest';
import { transact } from '@/server/database/unit-of-work';
import { acceptDocument } from '@/server/library/accept-document';
import { editor } from '@tests/support/runtime';
import { testLibrary } from './library-support';

test('a document is cleaned, measured and classed', async () => {
  const { db, store, addTopic } = await testLibrary();
  const pumps = await addTopic('Heat pumps', await addTopic('Heating'));
  await addTopic('Insulation');
  await store([
    {
      title: ' A heat\u00a0pump\u200b success ',
      text: `Great\0 progress.\r\n\r\n\r\n\r\n${'The best result so far. '.repeat(100)}`,
      labels: ['Energy', ' Energy '],
      publishedAt: '2026-03-01T10:00:00+01:00',
    },
    { text: 'Wojna i kryzys.', language: 'pl', publishedAt: '2199-01-01' },
  ]);
  const [first, second] = await db.libraryDocument.findMany({ orderBy: { id: 'asc' } });
  expect(first).toMatchObject({
    title: 'A heat pump success',
    body: expect.stringMatching(/^Great progress\.\n\nThe best/),
    labels: ['Energy'],
    language: 'en',
    tone: 'positive',
    readingMinutes: 2,
    tokens: 604,
    categoryId: pumps.id,
    datedAt: new Date('2026-03-01T09:00:00Z'),
  });
  expect(second).toMatchObject({ title: 'Wojna i kryzys.', tone: null, categoryId: null });
  expect(second!.datedAt.getTime()).toBeLessThanOrEqual(Date.now());
});

test('the same address or the same text is stored once', async () => {
  const { db, store, addCollector } = await testLibrary();
  const page = { url: 'https://www.news.example/a/?b=2&a=1', title: 'One', text: 'The first text.' };
  const results = await store([
    page,
    { ...page, url: 'http://news.example/a?a=1&utm_source=x&b=2#top' },
    { ...page, url: 'https://mirror.example/copy', text: 'The first\n\ntext.' },
  ]);
  results.push(...(await store([{ ...page, text: 'A corrected text.' }])));
  results.push(...(await store([{ ...page, text: 'A forged text.' }], await addCollector('Other'))));
  expect(results.map(({ outcome }) => outcome)).toEqual(['added', 'unchanged', 'duplicate', 'updated', 'duplicate']);
  expect(new Set(results.map(({ id }) => id)).size).toBe(1);
  expect(await db.libraryDocument.findMany({ select: { body: true } })).toEqual([{ body: 'A corrected text.' }]);
});

test('writers that arrive together add a text once', async () => {
  const { db, store } = await testLibrary();
  await store([{}]);
  await Promise.all([1, 2, 3, 4].map(() => store([{ text: 'The same.' }])));
  expect(await db.libraryDocument.count()).toBe(2);
});

test('accepted knowledge keeps its text when the page changes and when the source goes', async () => {
  const { db, store, projectId, source } = await testLibrary();
  const url = 'https://news.example/a';
  const [stored] = await store([{ url, text: 'As accepted.' }]);
  const accept = (id = projectId) =>
    transact(db, editor, (unit) => acceptDocument(unit, { projectId: id, documentId: stored!.id, categoryId: null }));
  expect((await accept()).id).toBe((await accept()).id);
  await expect(accept(projectId + 1)).rejects.toThrow('does not exist');
  await store([{ url, text: 'Changed later.' }]);
  await db.source.delete({ where: { id: source.id } });
  expect(await db.knowledgeAsset.findMany()).toMatchObject([{ text: 'As accepted.', url, acceptedBy: 'Editor' }]);
});
