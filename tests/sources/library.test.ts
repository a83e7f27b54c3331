import { expect, test } from 'vitest';
import { transact } from '@/server/database/unit-of-work';
import { collectDocuments } from '@/server/library/collect-documents';
import type { DocumentFilter } from '@/server/library/document-filter';
import { loadDocument, relatedDocuments } from '@/server/library/load-document';
import { reportLibrary } from '@/server/library/report-library';
import { searchDocuments } from '@/server/library/search-documents';
import { saveTopicRules } from '@/server/library/topic-rules';
import { createProject } from '@/server/projects/create-project';
import { addComment, removeComment } from '@/server/reader/comments';
import { listChannels, setFollowed } from '@/server/reader/follows';
import { markAllRead, markDocument } from '@/server/reader/marks';
import { issueToken, revokeToken } from '@/server/sources/collector-token';
import { removeSource } from '@/server/sources/save-source';
import { editor } from '@tests/support/runtime';
import { testCrawler } from './crawl-support';
import { testLibrary } from './library-support';

const daysAgo = (days: number) => new Date(Date.now() - days * 86_400_000).toISOString();

async function searchable() {
  const library = await testLibrary();
  const { db, projectId } = library;
  const reader = { projectId, userId: editor.id };
  await db.user.create({ data: { id: editor.id, name: editor.name, email: 'editor@example.org' } });
  const search = (filter: Partial<DocumentFilter>) => searchDocuments(db, { ...reader, ...filter });
  const titles = async (filter: Partial<DocumentFilter>) =>
    (await search(filter)).documents.map(({ title }) => title).toSorted();
  return { ...library, reader, search, titles };
}

test('search stems each language, ignores accents, and knows phrases, exclusions, misspellings and addresses', async () => {
  const { db, store, search, titles, addCollector } = await searchable();
  await store([
    { title: 'Pumps', text: 'Installing heat pumps in old houses.', url: 'https://news.example/pumps' },
    { title: 'Boilers', text: 'A pump moves the heat of a boiler.' },
    { title: 'Sécurité', text: 'Les élections à l’est du pays.', language: 'fr' },
    { title: 'Żółć', text: 'Źródła ciepła w Łodzi.', language: 'pl' },
    { title: '法律', text: '子どもへの体罰を禁止する法律ができる', language: 'ja' },
  ]);
  const other = await createProject(db, editor, { topic: 'Other', usesDemoModel: true });
  const elsewhere = await db.source.update({
    where: { id: (await addCollector('Other')).id },
    data: { projectId: other.id },
  });
  await store([{ title: 'Of another project', text: 'Heat pumps.' }], elsewhere);

  const expected = {
    PUMP: ['Boilers', 'Pumps'],
    '“heat pump”': ['Pumps'],
    'pump -boilers': ['Pumps'],
    'pump -"heat pump"': ['Boilers'],
    'boiler OR election': ['Boilers', 'Sécurité'],
    lodzi: ['Żółć'],
    体罰: ['法律'],
    'http://www.news.example/pumps/?utm_source=x': ['Pumps'],
    "'; -- \\ & | ! <-> :* \0 nothing": [],
  };
  for (const [query, found] of Object.entries(expected))
    expect([query, await titles({ query })]).toEqual([query, found]);
  expect(await search({ query: 'securiet' })).toMatchObject({
    isApproximate: true,
    documents: [{ title: 'Sécurité' }],
  });
  expect(await titles({ sourceId: elsewhere.id })).toEqual([]);
});

test('pages neither skip nor repeat a document, though more arrive and many share a date', async () => {
  const { store, search } = await searchable();
  const text = (at: number) => `Report ${at} on ${at % 20 === 0 ? 'floods' : 'weather'}.`;
  await store(Array.from({ length: 700 }, (_, at) => ({ text: text(at), publishedAt: `2026-01-0${1 + (at % 3)}` })));
  const ids: number[] = [];
  let cursor: string | null = null;
  do {
    const page = await search({ query: 'flood', cursor });
    ids.push(...page.documents.map(({ id }) => id));
    await store([{ text: `More floods, ${ids.length}.` }]);
    cursor = page.nextCursor;
  } while (cursor);
  expect([ids.length, new Set(ids).size]).toEqual([35, 35]);
});

test('filters and reports go by source, topic, credibility, tone and day', async () => {
  const { db, store, titles, addTopic, addCollector, projectId } = await searchable();
  const energy = await addTopic('Energy');
  await addTopic('Solar panels', energy);
  const blog = await db.source.update({ where: { id: (await addCollector('Blog')).id }, data: { credibility: 'low' } });
  await addCollector('Quiet');
  await store([
    { title: 'Solar panel war', text: 'A crisis and a disaster.' },
    { title: 'Old', publishedAt: daysAgo(9) },
  ]);
  await store([{ title: 'Rumour', publishedAt: daysAgo(2) }], blog);

  expect(await titles({ categoryId: energy.id })).toEqual(['Solar panel war']);
  expect(await titles({ tone: 'negative' })).toEqual(['Solar panel war']);
  expect(await titles({ credibility: 'low' })).toEqual(['Rumour']);
  expect(await titles({ since: daysAgo(9).slice(0, 10), until: daysAgo(2).slice(0, 10) })).toEqual(['Old', 'Rumour']);
  const report = await reportLibrary(db, { projectId, days: 7 });
  expect(report.volume.map(({ count, previous }) => `${count}${previous}`).join(' ')).toBe('00 00 00 00 11 00 10');
  expect(report).toMatchObject({
    allTime: 3,
    bySource: [
      { name: 'Wire', count: 1 },
      { name: 'Blog', count: 1 },
    ],
    byCategory: [
      { name: 'Solar panels', count: 1 },
      { name: 'No topic', count: 1 },
    ],
    silent: [{ name: 'Quiet', lastAt: null }],
  });
});

test('changed rules class the stored documents again', async () => {
  const { db, store, addTopic, projectId, idle } = await testCrawler({});
  await store(
    Array.from({ length: 510 }, (_, at) => ({ labels: ['Nord-Kivu'], title: at === 509 ? 'Football' : 'News' })),
  );
  const { id: categoryId } = await addTopic('Security');
  const rules = [
    { term: 'nord kivu', weight: 2 },
    { term: 'football', weight: -3 },
  ];
  await transact(db, editor, (unit) => saveTopicRules(unit, { projectId, categoryId, rules }));
  await idle();
  expect(await db.libraryDocument.count({ where: { categoryId } })).toBe(509);
});

test('a reader’s feed, unread counts and bookmarks are their own', async () => {
  const { db, store, titles, addTopic, addCollector, reader } = await searchable();
  const energy = await addTopic('Energy');
  await addTopic('Solar', energy);
  const blog = await addCollector('Blog');
  const [solar] = await store([{ title: 'Solar' }, { title: 'Sport' }]);
  await store([{ title: 'Diary' }, { title: 'Last year', publishedAt: daysAgo(400) }], blog);
  const unread = async (userId = reader.userId) => (await listChannels(db, { ...reader, userId })).unread;

  await setFollowed(db, { ...reader, kind: 'topic', id: energy.id, isFollowed: true });
  await setFollowed(db, { ...reader, kind: 'source', id: blog.id, isFollowed: true });
  expect([await titles({ only: 'followed' }), await unread()]).toEqual([['Diary', 'Last year', 'Solar'], 2]);
  await markDocument(db, { ...reader, documentId: solar!.id, isBookmarked: true });
  await markDocument(db, { ...reader, documentId: solar!.id, isRead: true });
  expect([await titles({ only: 'unread' }), await titles({ only: 'bookmarked' })]).toEqual([['Diary'], ['Solar']]);
  await markAllRead(db, reader);
  expect([await unread(), await unread('another')]).toEqual([0, 3]);
  await expect(markDocument(db, { ...reader, projectId: 99, documentId: solar!.id })).rejects.toThrow('does not exist');
});

test('a document has related ones, and comments that only their author removes', async () => {
  const { db, store, reader, source, projectId } = await searchable();
  const [first] = await store([
    { title: 'Council approves harbour bridge' },
    { title: 'Harbour bridge delayed' },
    { title: 'Council meets' },
  ]);
  const key = { ...reader, documentId: first!.id };
  expect(await relatedDocuments(db, key)).toMatchObject([{ title: 'Harbour bridge delayed' }]);

  await addComment(db, editor, { ...key, body: 'Check the cost.' });
  const [comment] = (await loadDocument(db, key)).comments;
  await removeComment(db, { ...editor, id: 'another' }, { ...key, commentId: comment!.id });
  const remove = () => transact(db, editor, (unit) => removeSource(unit, { projectId, sourceId: source.id }));
  await expect(remove()).rejects.toThrow('People have commented');
  await removeComment(db, editor, { ...key, commentId: comment!.id });
  await remove();
  expect(await db.libraryDocument.count()).toBe(0);
});

test('a collector’s token stores whole requests or nothing, until it is revoked', async () => {
  const { db, projectId, source } = await testLibrary();
  const collector = { projectId, sourceId: source.id };
  const token = await transact(db, editor, (unit) => issueToken(unit, collector));
  const send = async (body: unknown, sent = token) => {
    const init = { method: 'POST', headers: { authorization: `Bearer ${sent}` }, body: JSON.stringify(body) };
    const response = await collectDocuments(db, new Request('http://forge.example/', init));
    return [response.status, await response.json()];
  };
  const good = { url: 'https://news.example/a', title: 'A', text: 'Text.', publishedAt: '2026-02-01' };

  for (const bad of [{ url: 'javascript:alert(1)' }, { text: ' ' }, { publishedAt: '01/02/2026' }, { labels: 'a' }]) {
    expect(await send([good, { ...good, ...bad }])).toEqual([400, { error: expect.stringContaining('document 2') }]);
  }
  expect(await send(Array(501).fill(good))).toMatchObject([413, {}]);
  expect(await send({ ...good, title: 'x'.repeat(10_000_000) })).toMatchObject([413, {}]);
  expect(await send(good, 'wrong')).toMatchObject([401, {}]);
  expect(await send([good, good])).toEqual([
    200,
    {
      documents: [
        { id: 1, outcome: 'added' },
        { id: 1, outcome: 'unchanged' },
      ],
    },
  ]);
  expect(
    JSON.stringify([await db.source.findMany(), await db.event.findMany({ select: { data: true } })]),
  ).not.toContain(token);
  await transact(db, editor, (unit) => revokeToken(unit, collector));
  expect(await send(good)).toMatchObject([401, {}]);
});
