import { expect, test } from 'vitest';
import { bodyOf, type Document } from '@/domain/document/document';
import { htmlToMarkdown } from '@/domain/extraction/html-to-markdown';
import { parseHtml } from '@/domain/extraction/parse-html';
import { readWordPress } from '@/domain/listings/read-wordpress';
import type { Db } from '@/server/database/client';
import { transact } from '@/server/database/unit-of-work';
import { importFolder } from '@/server/import/import-folder';
import { readContentFolder } from '@/server/import/read-content-folder';
import { retireArticles } from '@/server/planning/reject-titles';
import { withdraw } from '@/server/publishing/addresses/withdraw';
import { queueRetries } from '@/server/queue/retry-jobs';
import { writeFiles } from '@tests/support/project';
import { editor } from '@tests/support/runtime';
import { testCrawler } from './crawl-support';
import { articlePage, listPage, post, prose, wordPressRoutes } from './mock-site';

async function blocksIn(db: Db, language: string) {
  const page = await db.page.findFirstOrThrow({ where: { language }, include: { head: true }, orderBy: { id: 'asc' } });
  return bodyOf(page.head!.document as unknown as Document);
}

test('an own page becomes an article, and no model is called before a person approves it', async () => {
  const paragraphs = [
    ...prose('the mill'),
    'Write &lt;b&gt; for <strong>bold</strong>, as <a href="/help">the help</a> says. <img src="/a.png" alt="A">',
  ];
  const { db, site, add, crawl } = await testCrawler({
    '/': listPage(['/mill']),
    '/mill': articlePage('The old mill', paragraphs),
  });
  await crawl(await add('/', { kind: 'html', selectors: { link: 'li' } }, { isOwn: true }));
  expect((await blocksIn(db, 'en')).at(-1)!.text).toBe(
    `Write \\<b> for **bold**, as [the help](${site.url}/help) says. ![A](${site.url}/a.png)`,
  );
  expect(await db.page.findMany()).toMatchObject([{ language: 'en', status: 'in_review' }]);
  expect(await db.job.count({ where: { lane: 'model' } })).toBe(0);
});

test('where policy approves, an own page is transcreated, and a change redoes only its paragraph', async () => {
  const paragraphs = prose('the mill');
  const { db, add, crawl } = await testCrawler({
    '/': listPage(['/mill']),
    '/mill': () => articlePage('The old mill', paragraphs),
  });
  await db.projectSettings.updateMany({ data: { approvesByPolicy: true } });
  const source = await add('/', { kind: 'html', selectors: { link: 'li' } }, { isOwn: true });
  await crawl(source);
  const before = await blocksIn(db, 'fr');
  const revisions = await db.revision.count();
  await crawl(source);
  expect(await db.revision.count()).toBe(revisions);

  paragraphs[1] =
    'The wheel was turning again by the end of March, and the first flour was sold at the market a week later.';
  await crawl(source);
  expect((await blocksIn(db, 'fr')).map(({ text }, at) => text === before[at]!.text)).toEqual([true, false, true]);
  expect(await db.article.count()).toBe(1);
});

test('an own page that is gone blocks as source_404 and keeps its article, until it is back or withdrawn', async () => {
  const posts = [post(1), post(2)];
  const { db, site, add, crawl, idle, projectId } = await testCrawler(wordPressRoutes(posts));
  const source = await add('/', { kind: 'wordpress', apiUrl: `${site.url}/?rest_route=/` }, { isOwn: true });
  const blocked = () => db.job.findMany({ where: { status: 'blocked', resolvedAt: null } });
  await crawl(source);
  const revisions = await db.revision.count();
  const removed = posts.pop()!;
  await crawl(source);
  await crawl(source);
  expect(await blocked()).toMatchObject([{ stage: 'source_fetch', errorCode: 'source_404', attempts: 0 }]);

  posts.push(removed);
  await transact(db, editor, (unit) => queueRetries(unit, { projectId, code: 'source_404' }));
  await idle();
  expect([await blocked(), await db.article.count(), await db.revision.count()]).toEqual([[], 2, revisions]);

  const ids = (await db.article.findMany()).map(({ id }) => id);
  await transact(db, editor, (unit) => retireArticles(unit, projectId, ids));
  posts.splice(0, 2, { ...post(1, 'Renamed'), modified: '2026-09-01T00:00:00' });
  await crawl(source);
  expect([await blocked(), await db.article.count({ where: { titleStatus: 'rejected' } })]).toEqual([[], 2]);
});

test('pages behind an own feed’s teasers are read on every crawl, and neither a teaser nor a redirect replaces them', async () => {
  const paragraphs = prose('the mill');
  const item = (path: string) =>
    `<item><title>At ${path}</title><link>${path}</link><description>Teaser.</description></item>`;
  const feed = (...paths: string[]) =>
    `<rss version="2.0"><channel><title>News</title>${paths.map(item).join('')}</channel></rss>`;
  const { db, site, add, crawl, projectId } = await testCrawler({
    '/': articlePage('Home'),
    '/feed': feed('/go', '/paid'),
    '/go': { status: 302, headers: { location: '/mill' } },
    '/mill': () => articlePage('The old mill', paragraphs),
    '/paid': { status: 403 },
  });
  const source = await add('/feed', { kind: 'feed' }, { isOwn: true });
  await crawl(source);
  expect(await db.article.count()).toBe(1);
  for (const listing of [feed('/go'), feed('/paid')]) {
    site.routes['/feed'] = listing;
    paragraphs[1] += ' It has changed.';
    await crawl(source);
    expect((await blocksIn(db, 'en'))[1]!.text).toBe(paragraphs[1]);
  }

  site.routes['/mill'] = { status: 301, headers: { location: '/' } };
  await crawl(source);
  expect(await db.job.findMany({ where: { status: 'blocked' } })).toMatchObject([{ errorCode: 'source_404' }]);
  expect((await blocksIn(db, 'en')).map(({ text }) => text)).toEqual(paragraphs);

  const { id: masterId } = await db.article.findFirstOrThrow();
  await transact(db, editor, (unit) => withdraw(unit, { projectId, masterId }));
  expect(await db.job.count({ where: { status: 'blocked', resolvedAt: null } })).toBe(0);
  for (const listing of [feed('/paid'), feed('/go')]) {
    site.routes['/feed'] = listing;
    await crawl(source);
    expect(site.asked('/go')).toEqual([]);
  }
});

test('a page that moves keeps its article, and its old address is not reported as gone', async () => {
  const posts = [post(1)];
  const { db, site, add, crawl } = await testCrawler({
    ...wordPressRoutes(posts),
    '/news': listPage(['/mill']),
    '/mill': articlePage('The old mill'),
  });
  const blog = await add('/', { kind: 'wordpress', apiUrl: `${site.url}/?rest_route=/` }, { isOwn: true });
  const news = await add('/news', { kind: 'html', selectors: { link: 'li' } }, { isOwn: true });
  for (const source of [blog, news]) await crawl(source);

  posts[0] = { ...post(1, 'Renamed'), path: '/renamed/' };
  Object.assign(site.routes, {
    '/news': listPage(['/old-mill']),
    '/old-mill': articlePage('The old mill'),
    '/mill': { status: 301, headers: { location: '/old-mill' } },
  });
  for (const source of [blog, news, news]) await crawl(source);
  const pages = await db.page.findMany({ include: { head: true }, orderBy: { id: 'asc' } });
  expect(pages.map(({ head }) => head!.title)).toEqual(['Renamed', 'The old mill']);
  expect(await db.job.findMany({ where: { status: 'blocked', resolvedAt: null } })).toEqual([]);
});

test('struck words stay struck, preformatted text stays code, and a builder’s shortcodes are not taken for text', () => {
  const { body } = parseHtml('<p>Now <s>$12</s> $9.</p><pre class="x">a = 1<br>  <b>run</b>(a)</pre>');
  expect(htmlToMarkdown(body, 'https://example.org/')).toBe('Now <s>$12</s> $9.\n\n```\na = 1\n  run(a)\n```');
  const reply = JSON.stringify([{ link: '/a/', content: { rendered: '<p>[vc_row][vc_column_text]Hello</p>' } }]);
  expect(readWordPress(reply, 'https://example.org/')).toMatchObject([{ html: undefined }]);
});

test('a crawled page does not take the article of a file with much the same text', async () => {
  const { db, add, crawl, projectId } = await testCrawler({
    '/': listPage(['/mill']),
    '/mill': articlePage('The mill', prose('the mill')),
  });
  const files = writeFiles({ 'mill.md': ['# The mill', ...prose('the mill'), 'More.'].join('\n\n') });
  await transact(db, editor, (unit) =>
    importFolder(unit, projectId, readContentFolder(files, { sourceLanguage: 'en' })),
  );
  await crawl(await add('/', { kind: 'html', selectors: { link: 'li' } }, { isOwn: true }));
  expect(await db.article.count({ where: { importKey: 'mill' } })).toBe(1);
});

test('a post that gets another’s number on a rebuilt site does not get its article', async () => {
  const posts = [post(1, 'Heat pumps'), post(2, 'Boilers')];
  const { db, site, add, crawl } = await testCrawler(wordPressRoutes(posts));
  const blog = await add('/', { kind: 'wordpress', apiUrl: `${site.url}/?rest_route=/` }, { isOwn: true });
  await crawl(blog);
  const titles = async () =>
    (await db.page.findMany({ include: { head: true }, orderBy: { id: 'asc' } })).map(({ head }) => head!.title);
  const before = await titles();

  const modified = '2026-09-01T00:00:00';
  posts[0] = { ...posts[0]!, id: 11, path: '/?p=1' };
  posts[1] = { ...post(2, 'Sample'), path: '/sample/', modified, published: modified };
  posts.push({ ...post(1, 'Hello world'), path: '/hello-world/', modified });
  await crawl(blog);
  const after = await titles();
  expect([after.slice(0, 2), after.slice(2).toSorted()]).toEqual([before, ['Hello world', 'Sample']]);
});
