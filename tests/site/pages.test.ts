import { DomUtils, parseDocument } from 'htmlparser2';
import { expect, test } from 'vitest';
import { DEFAULT_LANGUAGE_CODES } from '@/domain/languages';
import { sitemaps } from '@/domain/site/sitemaps';
import { verifyFiles } from '@/domain/site/verify';
import { changePageSlug } from '@/server/publishing/addresses/change-slug';
import { restore, withdraw } from '@/server/publishing/addresses/withdraw';
import { describeImage, setCover } from '@/server/publishing/images/edit-images';
import { linkCandidates } from '@/server/publishing/link-candidates';
import { linkReport } from '@/server/publishing/link-report';
import { markPagesForRelease } from '@/server/publishing/mark-for-release';
import { setReleasesByHand } from '@/server/publishing/request-release';
import { savePlainPage } from '@/server/publishing/settings/plain-pages';
import { saveTheme, saveWords } from '@/server/publishing/settings/save-theme';
import { storeImage } from '@/server/publishing/store-image';
import { addCategory } from './seed';
import { readTree } from './inspect';
import { BASE, expectSound, jsonLdOf, png, testSite } from './support';

test('hreflang names only the live languages, and a link waits for its target in each', async () => {
  const site = await testSite();
  const [one, two] = (await site.articles(2)) as [number, number];
  const body = `See [the other](ID_${two}#costs).`;
  await site.approve(
    { masterId: one, title: 'Heat pumps', body },
    { masterId: one, language: 'fr', title: 'Pompes à chaleur', body },
  );
  expect(
    Array.from(site.read('fr/pompes-a-chaleur/').matchAll(/hreflang="(.*?)" href="(.*?)"/g), ([, ...link]) => link),
  ).toEqual([
    ['en', `${BASE}en/heat-pumps/`],
    ['fr', `${BASE}fr/pompes-a-chaleur/`],
    ['x-default', `${BASE}en/heat-pumps/`],
  ]);
  expect(site.has('de')).toBe(false);
  expect(await linkReport(site.db, site.projectId)).toMatchObject({ links: 0, waitingLinks: 1 });

  await site.approve({ masterId: two, title: 'Boilers' });
  expect(site.read('en/heat-pumps/')).toContain('<a href="../../en/boilers/#costs">the other</a>');
  expect(site.read('fr/pompes-a-chaleur/')).toContain('<p>See the other.</p>');
  expect(await linkReport(site.db, site.projectId)).toMatchObject({
    orphans: [{ title: 'Heat pumps', outbound: 1 }],
    mostLinked: [{ title: 'Boilers', inbound: 1 }],
  });

  await site.act(setReleasesByHand, { byHand: true });
  await site.act(withdraw, { masterId: two });
  expect(await linkReport(site.db, site.projectId)).toMatchObject({ articles: 2 });
  await site.act(setReleasesByHand, { byHand: false });
  await site.approve({ masterId: two, language: 'fr', title: 'Boilers' });
  expect(Object.values(readTree(site.folder)).join()).not.toMatch(/boilers/i);
  await site.act(restore, { masterId: two, language: 'fr' });
  expect([site.has('en/boilers'), site.has('fr/boilers')]).toEqual([false, true]);
  await expectSound(site.folder);
});

test('slugs are unique and frozen, and each former one redirects straight to the present one', async () => {
  const site = await testSite();
  const [one, two, three, demo] = (await site.articles(4)) as [number, number, number, number];
  const [pageId] = (await site.approve({ masterId: one, title: 'Stoves' })) as [number];
  await site.approve(
    { masterId: two, title: 'Stoves!' },
    { masterId: three, title: 'Search' },
    { masterId: demo, title: 'Lorem', isDemo: true },
  );
  expect(site.read('en/lorem/')).toContain('Demo text');
  await site.approve({ masterId: one, title: 'Wood stoves' }, { masterId: demo, title: 'Real' });
  expect(['stoves', 'stoves-2', 'search-2', 'real', 'wood-stoves'].map((slug) => site.has(`en/${slug}`))).toEqual([
    true,
    true,
    true,
    true,
    false,
  ]);

  await site.act(changePageSlug, { pageId, slug: 'second' });
  await site.act(changePageSlug, { pageId, slug: 'Third One' });
  expect(site.read('en/stoves/')).toContain('content="0; url=../../en/third-one/"');
  expect(site.read('_redirects')).toBe(
    '/blog/en/second/ /blog/en/third-one/ 301\n/blog/en/stoves/ /blog/en/third-one/ 301\n/blog/en/lorem/ /blog/en/real/ 301\n',
  );
  await expect(site.act(changePageSlug, { pageId, slug: 'lorem' })).rejects.toThrow('another page');
  await site.act(changePageSlug, { pageId, slug: 'stoves' });
  expect(site.read('en/stoves/')).toContain('<h1>Wood stoves</h1>');
  await expectSound(site.folder);
});

test('a Japanese title that cannot be read without a dictionary takes its slug from the source', async () => {
  const site = await testSite({ languages: ['en', 'ja'] });
  const [masterId] = (await site.articles(1)) as [number];
  await site.approve({ masterId, title: 'Home heating' }, { masterId, language: 'ja', title: '家庭の暖房' });
  expect(site.read('ja/home-heating/')).toContain('<h1>家庭の暖房</h1>');
});

test('languages with another hreflang code, or none that search engines know, are released', async () => {
  const site = await testSite({ languages: ['en', 'nb', 'fil', 'pt-BR'] });
  await site.db.projectLanguage.updateMany({ where: { code: 'nb' }, data: { hreflang: 'no' } });
  const [masterId] = (await site.articles(1)) as [number];
  await site.approve(...['en', 'nb', 'fil', 'pt-BR'].map((language) => ({ masterId, language, title: 'One' })));
  expect(site.read('pt-br/one/').match(/(?<=hreflang=")[^"]*/g)).toEqual(['en', 'no', 'pt-BR', 'x-default']);
  expect(site.read('en/one/')).toContain('href="../../fil/one/"');
  await expectSound(site.folder);
});

test('a Greek article of 2,000 words in 24 languages is under 50 KB', async () => {
  const site = await testSite({ languages: [...DEFAULT_LANGUAGE_CODES] });
  const [masterId] = (await site.articles(1)) as [number];
  const body =
    `## Το κόστος της θέρμανσης\n\n${'Η αντλία μεταφέρει θερμότητα στο σπίτι όλο τον χειμώνα αθόρυβα. '.repeat(20)}\n\n`.repeat(
      10,
    );
  await site.approve(
    ...DEFAULT_LANGUAGE_CODES.map((language) => ({ masterId, language, title: 'Αντλίες θερμότητας', body })),
  );
  expect(Buffer.byteLength(site.read('el/antlies-thermotitas/'))).toBeLessThan(50_000);
});

test('markup in a title, description, category name or alt text stays text everywhere', async () => {
  const site = await testSite();
  const text = `</script><b onclick="x">'A' & B</b> ]]> $& <!--`;
  const category = await addCategory(site.db, site.projectId, { en: text });
  const [masterId] = (await site.articles(1, category.id)) as [number];
  const name = await storeImage(site.db, site.projectId, png(30, 20), `${text}.png`);
  await site.act(saveTheme, { theme: { name: text } });
  await site.act(setCover, { masterId, name });
  await site.act(describeImage, { name, alts: { en: text } });
  await site.approve({ masterId, title: text, description: text });

  const files = readTree(site.folder);
  for (const [path, content] of Object.entries(files).filter(([one]) => /\.(html|xml|svg)$/.test(one))) {
    const document = parseDocument(content, { xmlMode: !path.endsWith('.html') });
    expect(DomUtils.getElementsByTagName('b', document)).toEqual([]);
  }
  const page = Object.values(files).find((html) => html.includes('<article'))!;
  expect(jsonLdOf(page)).toMatchObject([
    { headline: text, description: text },
    { itemListElement: [{}, { name: text }, { name: text }] },
  ]);
  expect(DomUtils.getElementsByTagName('img', parseDocument(page))[0]!.attribs).toMatchObject({
    alt: text,
    width: '30',
    height: '20',
  });
  const titles = DomUtils.getElementsByTagName('title', parseDocument(files['en/feed.xml']!, { xmlMode: true }));
  expect(titles.map((title) => DomUtils.textContent(title))).toEqual([text, text]);
  await expectSound(site.folder);
});

test('a page has its contents, FAQ and sources, and says who wrote and who reviewed it', async () => {
  const site = await testSite();
  const [masterId] = (await site.articles(1)) as [number];
  const body =
    '## Costs\n\nSee [the agency](https://www.example.com/a).\n\n### Prices\n\nHigh.\n\n## FAQ\n\n### Is it loud?\n\nNo, *quiet*.';
  const [english] = await site.approve({ masterId, title: 'One', body });
  await site.approve(
    { masterId, language: 'de', title: 'Eins', body },
    { masterId, language: 'fr', title: 'Un', by: 'person' },
  );
  const page = await site.db.page.findUniqueOrThrow({ where: { id: english } });
  await site.db.reviewItem.create({
    data: {
      projectId: site.projectId,
      pageId: page.id,
      revisionId: page.approvedRevisionId!,
      status: 'approved',
      reason: 'source',
    },
  });
  await site.act((unit) => markPagesForRelease(unit, [page]), {});

  const html = site.read('en/one/');
  expect(html).toContain('<a href="#costs">Costs</a>');
  expect(html).toContain('the agency</a> <bdi>example.com</bdi>');
  expect(jsonLdOf(html)[1].mainEntity).toMatchObject([{ name: 'Is it loud?', acceptedAnswer: { text: 'No, quiet.' } }]);
  expect(html).toContain('with AI. A person has reviewed');
  expect(jsonLdOf(html)[0].digitalSourceType).toContain('TrainedAlgorithmicMedia');
  expect(site.read('de/eins/')).toContain('von keinem Menschen geprüft');
  expect(site.read('fr/un/')).not.toMatch(/disclosure|ai-generated/);
});

test('settings reach the pages without moving lastmod, and a colour rewrites no page', async () => {
  const site = await testSite();
  const [masterId] = (await site.articles(1)) as [number];
  await site.approve({ masterId, title: 'One' }, { masterId, language: 'de', title: 'Eins' });
  await site.db.publicationRecord.updateMany({ data: { modifiedAt: new Date('2020-01-01') } });
  await site.act(saveTheme, { theme: { accent: '#003366', css: 'h1 { color: red }' } });
  expect((await site.liveRun()).changedFiles).toBe(2);
  expect(site.read('style.css')).toMatch(/#003366[^]*color: red/);

  await site.act(saveTheme, { theme: { head: '<script src="/count.js"></script>', labelsMachineText: false } });
  await site.act(saveWords, { language: 'de', words: { search: 'Stöbern' } });
  await site.act(savePlainPage, { language: 'en', title: 'Imprint', body: 'Published by **the editors**.' });
  expect(site.read('de/eins/')).toMatch(/count\.js[^]*Stöbern[^]*en\/info\/imprint\//);
  expect(site.read('de/eins/')).not.toContain('disclosure');
  await site.act(savePlainPage, { name: 'imprint', language: 'de', title: 'Impressum', body: 'Die Redaktion.' });
  expect(site.read('de/eins/')).toContain('de/info/impressum/');

  await site.approve({ masterId, title: 'One' }, { masterId, language: 'de', title: 'Eins', body: 'Neu.' });
  expect(site.read('sitemap-articles-1.xml').match(/<loc>[^<]*(?=<\/loc><lastmod>2020)/g)).toEqual([
    `<loc>${BASE}en/one/`,
  ]);
  await site.act(saveTheme, { theme: { head: '' } });
  await expectSound(site.folder);
});

test.each([
  [{ head: '<script>let a' }, 'open'],
  [{ head: '<link rel="canonical" href="https://example.org/">' }, 'canonical'],
  [{ head: '</head><h1>Hello</h1>' }, '<h1>'],
  [{ head: '<script src="count.js"></script>' }, 'relative'],
  [{ accent: '#ffee00' }, 'too pale'],
  [{ accent: 'red;}' }, 'not a colour'],
])('the setting %o is refused', async (theme, cause) => {
  const site = await testSite();
  await expect(site.act(saveTheme, { theme })).rejects.toThrow(cause);
});

test('lists are paged, and a new article rewrites no older page of them', async () => {
  const site = await testSite();
  const ids = await site.articles(62);
  await site.approve(...ids.slice(0, 61).map((masterId) => ({ masterId })));
  const before = readTree(site.folder);
  const cards = ['', 'page/4/', 'page/3/', 'page/2/', 'page/1/'].flatMap((page) =>
    site.read(`en/${page}`).match(/(?<=>Article )\d+/g)!,
  );
  expect(cards.map(Number)).toEqual(ids.slice(0, 61).toReversed());

  await site.approve({ masterId: ids[61]! });
  const changed = Object.entries(readTree(site.folder)).filter(([path, content]) => before[path] !== content);
  expect(changed.map(([path]) => path)).toEqual([
    'en/article-61/index.html',
    'en/article-62/index.html',
    'en/feed.xml',
    'en/index.html',
    'sitemap-articles-2.xml',
  ]);
});

test('sitemaps are split by bytes as well as by count', () => {
  const entries = (count: number, alternates: string) =>
    Array.from({ length: count }, (_, at) => ({ address: `en/${at}/`, alternates }));
  const heavy = sitemaps(BASE, 'a', entries(24_000, `<xhtml:link href="${'x'.repeat(100)}"/>`.repeat(25)));
  expect(heavy.map(({ content }) => content.length <= 50_000_000)).toEqual([true, true]);
  expect(verifyFiles(heavy, BASE).listed).toHaveLength(24_000);
  expect(sitemaps(BASE, 'a', entries(50_001, '')).map(({ path }) => path)).toEqual([
    'sitemap-a.xml',
    'sitemap-a-2.xml',
  ]);
});

test('the verifier finds each kind of fault', async () => {
  const site = await testSite();
  const [masterId] = (await site.articles(1)) as [number];
  await site.approve({ masterId, title: 'One' }, { masterId, language: 'de', title: 'Eins' });
  const spoil = (from: string | RegExp, to: string) =>
    verifyFiles(
      [
        { path: 'en/one/index.html', role: 'article', content: site.read('en/one/').replace(from, to) },
        { path: 'de/eins/index.html', role: 'article', content: site.read('de/eins/') },
      ],
      BASE,
    );
  expect(spoil('', '').faults).toEqual([]);
  expect(spoil('canonical" href="', '$&x').faults[0]!.reason).toContain('canonical');
  expect(spoil(/<link rel="alternate" hreflang="de".*/, '').faults[0]!.reason).toContain('reciprocal');
  expect(spoil('"headline"', 'headline').faults[0]!.reason).toContain('does not parse');
  expect(spoil('<p>', '<h1>Two</h1><p>').faults[0]!.reason).toContain('one main heading');
  expect(spoil('<p>', '<a href="gone.html">').faults[0]!.reason).toContain('leads nowhere');
  expect([...spoil('<p>', '<img src="../../images/gone.png">').targets.keys()]).toEqual(
    expect.arrayContaining([
      'images/gone.png',
      'style.css',
      'icon.svg',
      'en/feed.xml',
      'en/index.html',
      'en/search/index.html',
    ]),
  );
});

test('link candidates come from the same category, then from those beside it', async () => {
  const site = await testSite();
  const add = (name: string, parent?: { id: number; level: number }) =>
    addCategory(site.db, site.projectId, { en: name }, parent);
  const top = await add('Top');
  const [beside] = await site.articles(1, (await add('Beside', top)).id);
  const [own, sibling, gone] = (await site.articles(3, (await add('Own', top)).id)) as [number, number, number];
  await site.articles(1, (await add('Far', await add('Other'))).id);
  await site.approve({ masterId: gone });
  await site.act(withdraw, { masterId: gone });
  expect((await linkCandidates(site.db, [own])).get(own)!.map(({ masterId }) => masterId)).toEqual([sibling, beside]);
});
