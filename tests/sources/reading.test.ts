import { expect, test } from 'vitest';
import { extractArticle } from '@/domain/extraction/extract-article';
import { readEntry } from '@/domain/extraction/read-entry';
import { createClassifier } from '@/domain/library/classify';
import { toneOf } from '@/domain/library/tone';
import { foldedWords } from '@/domain/library/words';
import { readFeed } from '@/domain/listings/read-feed';
import { crawlConfigSchema } from '@/domain/sources/config';
import { parseDate } from '@/domain/sources/parse-date';
import { articlePage, prose } from './mock-site';

const paragraphs = prose('the mill')
  .map((text) => `<p>${text}</p>`)
  .join('');

test.each([
  ['Seg, 24 Set 2018 19:42:40 -0300', '2018-09-24T19:42:40-03:00'],
  ['mar, 15 nov 2022 00:38:15 +0100', '2022-11-15T00:38:15+01:00'],
  ['Sat, Dec 16 2023 12:02:33 AM', '2023-12-16T00:02:33Z'],
  ['Tue, 10 Jun 03 04:00:00 EDT', '2003-06-10T04:00:00-04:00'],
  ['2026-03-01T10:00:00.123+0530', '2026-03-01T10:00:00+05:30'],
  ['Publié le 1er février 2026 à 9h05', '2026-02-01T09:05:00Z'],
  ['5 de marzo de 2026', '2026-03-05'],
  ['15 августа 2016', '2016-08-15'],
  ['2019年6月24日', '2019-06-24'],
  ['01.02.2026', '2026-02-01'],
  ['13/05/2026 - 10.30', '2026-05-13'],
  ['01.02.2026 - 03.02.2026', '2026-02-01'],
  ['2026. 05. 13.', '2026-05-13'],
  ['02/13/2026', '2026-02-13'],
  ['01/02/2026', undefined],
  ['2026-02-30', undefined],
  ['0001-01-01T00:00:00', undefined],
])('the date %s is %s', (written, date) => {
  expect(parseDate(written)).toBe(date);
});

test('a source’s language or setting settles a date that could be two', () => {
  expect(['hr', 'cs'].map((language) => parseDate('3. listopad 2026', { language }))).toEqual([
    '2026-10-03',
    '2026-11-03',
  ]);
  expect(parseDate('01/02/2026', { language: 'fr' })).toBe('2026-02-01');
  expect(parseDate('01/02/2026', { language: 'fr', order: 'month-first' })).toBe('2026-01-02');
});

test('a page gives its headline, its own date, its standfirst and its text, and none of what is around them', () => {
  const lead = 'After forty years of silence, the last mill of the valley is to grind grain again.';
  const article =
    extractArticle(`<title>Mill reopens - Local - Valley News</title><meta name="description" content="${lead}">
    <H1>Valley News</H1><aside><time datetime="2020-01-01">Earlier</time></aside>
    <header><h2>Mill reopens - Local</h2><span>3 March 2026</span><div class="intro">${lead}</div></header>
    <main><div>${paragraphs}<figure><figcaption>The wheel</figcaption></figure><div class="share">Share this</div>
    <script>document.write('<p>Advert</p>')</script><ul><li>One &lt;b&gt;<li><ruby>法<rt>ほう</rt></ruby></ul></div></main>
    <div id="comments"><p>${'I disagree, at length, with all of it. '.repeat(40)}</p></div>`);
  expect(article).toMatchObject({
    title: 'Mill reopens - Local',
    publishedAt: '2026-03-03',
    text: [lead, ...prose('the mill'), 'One <b>\n法'].join('\n\n'),
  });
});

test('selectors take the place of guessing, and a broken one is refused', () => {
  const selectors = { title: 'head > meta[property="og:site_name"]', body: '.story', remove: 'p + p', labels: 'nav a' };
  expect(extractArticle(articlePage('The mill'), { selectors })).toMatchObject({
    title: 'Valley News',
    text: prose('The mill')[0],
    labels: ['Home'],
  });
  for (const config of [
    { selectors: { body: 'div[' } },
    { selectors: { bdy: 'p' } },
    { charset: 'klingon' },
    { pageTemplate: '/page' },
  ]) {
    expect(crawlConfigSchema.safeParse({ kind: 'html', ...config }).success).toBe(false);
  }
});

test('deep nesting is read, and a page of too many elements is refused', () => {
  expect(extractArticle('<div>'.repeat(5000) + paragraphs).text).toContain(prose('the mill')[2]);
  expect(() => extractArticle('<br>'.repeat(70_000))).toThrow('60,000 elements');
});

test('text whose accents are lost is refused, not stored', () => {
  const entry = { url: 'https://a.example/', html: 'Elei\ufffd\ufffdes em S\ufffdo Paulo' };
  expect(() => readEntry(entry, null, crawlConfigSchema.parse({ kind: 'feed' }))).toThrow('set the charset');
});

test('feed items keep apart although they share a link or have none', () => {
  const atom = `<feed xmlns="http://www.w3.org/2005/Atom"><title>Log</title>
    <entry><id>1</id><title>a &lt; b &amp;amp; c</title><link rel="replies" href="/r"/><link href="/log#1"/><summary>One</summary></entry>
    <entry><id>2</id><title>Two</title><link href="/log#2"/><content type="text">x &lt;y&gt;</content></entry>
    <entry><id>3</id><title>Three</title></entry></feed>`;
  const { entries } = readFeed(atom, 'https://a.example/feed', { text: 'auto' });
  const documents = entries.map((entry) => readEntry(entry, null, crawlConfigSchema.parse({ kind: 'feed' })).document);
  expect(documents).toMatchObject([
    { url: 'https://a.example/log#1', title: 'a < b & c' },
    { text: 'x <y>' },
    { text: 'Three' },
  ]);
  expect(new Set(entries.map(({ key }) => key)).size).toBe(3);
  expect(() => readFeed('<html>', 'https://a.example/', { text: 'auto' })).toThrow('is not a feed');
});

test('labels outweigh the title, and a passing mention is no topic', () => {
  const classify = createClassifier([
    { id: 1, level: 1, names: ['Security', 'Sécurité'], rules: [] },
    { id: 2, level: 1, names: ['Economy'], rules: [] },
  ]);
  expect(classify({ labels: ['SECURITE'], title: 'The economy', bodyWords: [] })).toBe(1);
  expect(classify({ labels: [], title: 'The economy', bodyWords: ['security'] })).toBe(2);
  expect(classify({ labels: [], title: 'Football', bodyWords: ['security'] })).toBeNull();
});

test('tone follows negation', () => {
  const tone = (text: string) => toneOf(foldedWords(text), 'fr-CD');
  expect(['Un succès, une victoire.', 'Pas un succès, aucune victoire.', 'La paix après la guerre.'].map(tone)).toEqual(
    ['positive', 'negative', 'neutral'],
  );
});
