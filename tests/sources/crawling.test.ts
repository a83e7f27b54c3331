import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { sourceDetailsSchema } from '@/domain/sources/config';
import { transact } from '@/server/database/unit-of-work';
import { JOBS_CHANNEL } from '@/server/queue/insert-jobs';
import { listPageFaults, listSources, sourceNotices } from '@/server/sources/list-sources';
import { inspectAddress, previewCrawler } from '@/server/sources/preview-source';
import { removeSource, updateSource } from '@/server/sources/save-source';
import { siteFrom } from '@/server/sources/source';
import { editor } from '@tests/support/runtime';
import { testCrawler } from './crawl-support';
import { articlePage, listPage, post, prose, wordPressRoutes } from './mock-site';

const pages = (...names: string[]) =>
  Object.fromEntries(names.map((name) => [`/${name}`, articlePage(`Story ${name}`)]));

test('a WordPress is detected and read past its last page; later crawls take only what has changed', async () => {
  const posts = Array.from({ length: 120 }, (_, at) => post(at + 1));
  posts[119]!.title = 'It&#8217;s <em>here</em>';
  const { db, site, add, crawl, projectId } = await testCrawler(wordPressRoutes(posts));
  const { preview } = await inspectAddress(await previewCrawler(db), site.url);
  expect(preview).toMatchObject({ found: 50, hasMorePages: true, site: { config: { kind: 'wordpress' } } });
  expect(preview.samples[0]).toMatchObject({
    title: 'It’s here',
    publishedAt: '2026-01-06T00:00:00Z',
    labels: ['News'],
  });
  expect(await db.libraryDocument.count()).toBe(0);

  const source = await add('/', { ...preview.site.config, delaySeconds: 0 });
  await crawl(source);
  expect(site.asked('/?rest_route')).toHaveLength(4);
  expect(await db.libraryDocument.count()).toBe(120);

  await crawl(source);
  expect(site.requests).toHaveLength(1);
  Object.assign(posts[0]!, { html: '<p>Corrected.</p>', modified: '2026-06-01T00:00:00' });
  await crawl(source);
  expect(await db.libraryDocument.findMany({ where: { title: 'Post 1' } })).toMatchObject([{ body: 'Corrected.' }]);
  expect((await listSources(db, projectId))[0]).toMatchObject({
    documents: 120,
    lastFresh: 1,
    notice: null,
    pagesToRead: 0,
  });
});

test('a crawl is narrowed by category, days, pages and direction, and a whole one then fills the gaps', async () => {
  const { db, site, add, crawl } = await testCrawler(
    wordPressRoutes(Array.from({ length: 110 }, (_, at) => post(at + 1))),
  );
  const source = await add('/', { kind: 'wordpress', apiUrl: `${site.url}/?rest_route=/` });
  await crawl(source, { category: 'Odd & rare', since: '2026-01-02', until: '2026-01-02' });
  expect(await db.libraryDocument.count()).toBe(12);
  await crawl(source, { firstPage: 3, lastPage: 3 });
  expect([site.requests.length, await db.libraryDocument.count()]).toEqual([1, 22]);
  await crawl(source, { direction: 'older' });
  expect(await db.libraryDocument.count()).toBe(12 + 23);
  await crawl(source);
  expect(await db.libraryDocument.count()).toBe(110);
});

test('listing pages are followed to their end, and a bad page harms no other', async () => {
  let failures = 2;
  const { db, site, add, crawl, titles, projectId } = await testCrawler({
    '/robots.txt': 'User-agent: *\nDisallow: /closed',
    '/news': listPage(['/a', '/gone', '/closed', '/a?utm_source=list'], '/news/2'),
    '/news/2': listPage(['/b', '/flaky', '/file'], '/news'),
    '/flaky': () => (failures-- > 0 ? { status: 500 } : articlePage('Story flaky\0')),
    '/file': { headers: { 'content-type': 'application/pdf' }, body: '%PDF' },
    ...pages('a', 'b', 'closed'),
  });
  const source = await add('/news', { kind: 'html' });
  await crawl(source);
  expect(await titles()).toEqual(['Story a', 'Story b', 'Story flaky']);
  expect(await db.libraryDocument.findFirst({ where: { title: 'Story a' } })).toMatchObject({
    body: prose('Story a').join('\n\n'),
    publishedAt: new Date('2026-03-01T08:00:00Z'),
  });
  expect(await listPageFaults(db, projectId, source.id)).toHaveLength(3);
  expect(await db.job.count({ where: { status: 'blocked' } })).toBe(0);
  await crawl(source);
  expect(site.requests.map(({ path }) => path)).toEqual(['/news']);
});

test('numbered pages end where the site repeats itself', async () => {
  const { site, add, crawl, titles } = await testCrawler({
    '/list': ({ searchParams }) => listPage(searchParams.has('n') ? ['/b'] : ['/a']),
    ...pages('a', 'b'),
  });
  await crawl(
    await add('/list', {
      kind: 'html',
      pageTemplate: '?n={page}',
      selectors: { link: 'li', body: '.story p:first-child' },
    }),
  );
  expect([await titles(), site.asked('/list').length]).toEqual([['Story a', 'Story b'], 3]);
});

test('a feed is asked for by its ETag; its teasers are replaced by their pages where those can be read', async () => {
  const item = (name: string) =>
    `<item><title>Item ${name}</title><link>/${name}</link><description>Teaser ${name}.</description></item>`;
  const { db, add, crawl, projectId, site } = await testCrawler({
    '/feed': (_, { headers }) =>
      headers['if-none-match'] === '"1"'
        ? { status: 304 }
        : {
            headers: { etag: '"1"' },
            body: `<rss version="2.0"><channel><title>News</title>${item('a')}${item('paid')}</channel></rss>`,
          },
    '/paid': { status: 403 },
    ...pages('a'),
  });
  const source = await add('/feed', { kind: 'feed' });
  await crawl(source);
  expect(await db.libraryDocument.findMany({ orderBy: { title: 'asc' } })).toMatchObject([
    { title: 'Item a', body: prose('Story a').join('\n\n') },
    { title: 'Item paid', body: 'Teaser paid.' },
  ]);
  await crawl(source);
  expect(site.requests).toMatchObject([{ headers: { 'if-none-match': '"1"' } }]);
  expect(await sourceNotices(db, projectId)).toEqual([]);
});

test('an index of packed sitemaps is read, and a page again when its date moves', async () => {
  let lastmod = '2026-01-01';
  const { site, add, crawl, titles } = await testCrawler({
    '/sitemap.xml': ({ origin }) => `<sitemapindex><sitemap><loc>${origin}/posts.xml.gz</loc></sitemap></sitemapindex>`,
    '/posts.xml.gz': ({ origin }) =>
      gzipSync(`<urlset><url><loc> ${origin}/a </loc><lastmod>${lastmod}</lastmod><image:image><image:loc>/a.png</image:loc></image:image></url>
        <url><loc><![CDATA[${origin}/b]]></loc></url></urlset>`),
    ...pages('a', 'b'),
  });
  const source = await add('/sitemap.xml', { kind: 'sitemap' });
  await crawl(source);
  [lastmod, site.routes['/a']] = ['2026-02-01', articlePage('Story a, revised')];
  await crawl(source);
  expect([await titles(), site.asked('/b')]).toEqual([['Story a, revised', 'Story b'], []]);
});

test('a source that suddenly yields nothing raises a notice, and mending it reads what was missed', async () => {
  const { db, site, add, crawl, titles, projectId } = await testCrawler({ '/': listPage(['/a']), ...pages('a') });
  const notices = async () => (await sourceNotices(db, projectId)).map(({ notice }) => notice);
  const source = await add('/', { kind: 'html', selectors: { link: 'li', body: '.story' } });
  await crawl(source);
  for (const [answer, notice] of [
    ['<p>Redesigned', 'found no pages'],
    [{ status: 500 }, 'answered 500'],
  ] as const) {
    site.routes['/'] = answer;
    await crawl(source);
    expect(await notices()).toEqual([expect.stringContaining(notice)]);
  }
  site.routes['/'] = listPage(['/b', '/c', '/d']);
  for (const name of 'bcd') site.routes[`/${name}`] = articlePage(`Story ${name}`).replace('"story"', '"text"');
  await crawl(source);
  expect(await notices()).toEqual([expect.stringContaining('Nothing on the page matches “.story”')]);

  const mended = siteFrom({ url: source.url, config: { kind: 'html', delaySeconds: 0 } });
  await transact(db, editor, (unit) =>
    updateSource(unit, { ...sourceDetailsSchema.parse(source), projectId, sourceId: source.id, site: mended }),
  );
  await crawl(source);
  expect([await notices(), (await titles()).length]).toEqual([[], 4]);
});

test('a scheduled crawl queues its own successor, until the source is removed', async () => {
  const { db, site, add, crawl, titles, idle, projectId } = await testCrawler({
    '/': listPage(['/a', '/b']),
    ...pages('a', 'b', 'c'),
  });
  const source = await add('/', { kind: 'html' }, { intervalMinutes: 60 });
  const waiting = { stage: 'source_schedule', status: 'pending' } as const;
  await crawl(source);
  await crawl(source);
  site.routes['/'] = listPage(['/c', '/a']);
  expect(await db.job.updateMany({ where: waiting, data: { availableAt: new Date() } })).toEqual({ count: 1 });
  await db.$executeRaw`SELECT pg_notify(${JOBS_CHANNEL}, '')`;
  await idle();
  expect(await titles()).toHaveLength(3);
  expect((await listSources(db, projectId))[0]!.nextCrawlAt!.getTime()).toBeGreaterThan(Date.now() + 50 * 60_000);
  await transact(db, editor, (unit) => removeSource(unit, { projectId, sourceId: source.id }));
  expect([await db.job.count({ where: waiting }), await titles()]).toEqual([0, []]);
});

test('a site that names an API but closes it is read by its feed', async () => {
  const { db, site } = await testCrawler({
    '/': '<link rel="https://api.w.org/" href="/wp-json/"><link rel="alternate" type="application/rss+xml" href="/feed">',
    '/wp-json/wp/v2/posts': { status: 401 },
    '/feed':
      '<rss version="2.0"><channel><title>Valley</title><item><title>A</title><link>/a</link></item></channel></rss>',
    ...pages('a'),
  });
  const { name, preview, candidates } = await inspectAddress(await previewCrawler(db), site.url);
  expect(candidates.map(({ config }) => config.kind)).toEqual(['wordpress', 'feed', 'html']);
  expect([name, preview.site.config.kind, preview.samples[0]!.opening]).toEqual([
    'Valley',
    'feed',
    expect.stringContaining('Story a'),
  ]);
});
