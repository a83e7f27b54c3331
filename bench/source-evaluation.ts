import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Readability } from '@mozilla/readability';
import { decodeHTML } from 'entities';
import { parseHTML } from 'linkedom';
import { extractArticle } from '@/domain/extraction/extract-article';
import { parseHtml } from '@/domain/extraction/parse-html';
import { readEntry } from '@/domain/extraction/read-entry';
import { textOf } from '@/domain/extraction/text-of';
import { foldedWords } from '@/domain/library/words';
import { readFeed } from '@/domain/listings/read-feed';
import { readWordPress } from '@/domain/listings/read-wordpress';
import { crawlConfigSchema } from '@/domain/sources/config';
import { decodePage } from '@/domain/sources/decode-page';

// Reads real pages, feeds and WordPress replies from a data folder, and exits with 1 on a fault.
const folder = process.argv[2];
if (!folder) throw new Error('Name the folder that holds articles/, feeds/ and wordpress/.');

interface Label {
  title: string;
  date?: string;
  with: string[];
  without: string[];
}

/** Where the published label is not what the page shows. Model-labelled. */
const CORRECTIONS: Record<string, Partial<Label>> = {
  'uusisuomi.fi.angela.html': { date: '2020-02-19' },
  'Ostbelgiendirekt.be-ARD-Doku.html': {
    title: 'TV-TIPP – ARD-Doku „Loriot 100“: Eine Hommage an Vicco von Bülow, Deutschlands größten Humoristen',
  },
  'sportowefakty.wp.pl.falubaz.html': { title: 'Fogo Unia Leszno - RM Solar Falubaz Zielona Góra' },
  'v8-blog': { title: 'Outside the web: standalone WebAssembly binaries using Emscripten' },
  // The page shows a day and a month, but no year.
  'nhk.or.jp.k100.html': { date: undefined },
};

/** The first item's title and date, model-labelled from the files. */
const FEEDS: Record<string, [title: string, date: string | undefined, charset?: string]> = {
  'content-encoded.rss': ['THE CREATIVE FORAGER', '2018-04-09T18:55:38Z'],
  'encoding.rss': ['Mãe de utente é a nova presidente da Raríssimas', '2018-01-03T13:47:00Z'],
  'guardian.rss': ['Trump State of the Union address promised unity but emphasized discord', '2018-01-31T07:26:05Z'],
  'gulp-atom.atom': ['v3.9.0', '2015-06-01T23:49:41+02:00'],
  'heise.atom': ['Java-Anwendungsserver: Red Hat gibt WildFly 10 frei', '2016-02-01T17:22:00+01:00'],
  'rss-1.rss': ['Food for fungi', '2017-06-15T10:29:47-07:00'],
  'rss_0.91_missing_id.xml': [
    'Oferta de Empleo Público // 3 PROFESOR/A TÉCNICO/A (INGENIE. TÉC. FORESTAL) 17/17',
    undefined,
  ],
  'rss_1.0_iso8859.xml': ['Digitalministerium: Neue Glasfaserförderung mit Schnellkasse', '2023-01-25T19:03:02+01:00'],
  'rss_2.0_ilgiornale.xml': [
    "Arrestato in Pakistan Shabbar Abbas. In Italia è accusato per l'omicidio di Saman",
    '2022-11-15T20:15:04Z',
  ],
  'rss_2.0_ilmessaggero.xml': [
    'Missili Polonia, cosa è successo? Tensione Nato-Russia, Mosca: non siamo stati noi',
    '2022-11-16T00:38:15+01:00',
  ],
  'rss_2.0_nbcny.xml': [
    'NYC cops search for stabbing suspect after leaving 18-year-old to bleed out on sidewalk',
    '2023-12-16T14:02:33Z',
  ],
  'rss_2.0_relurl_2.xml': ['An item with a relative enclosure URL', '2021-03-17T18:14:23Z'],
  // It declares no character set, so the source's setting names it.
  'uolNoticias.rss': [
    'Ibope: Bolsonaro perde de Haddad, Ciro e Alckmin em simulações de 2º turno',
    '2018-09-24T19:42:40-03:00',
    'windows-1252',
  ],
};

const read = (...path: string[]): Buffer => readFileSync(join(folder, ...path));
const list = (path: string): string[] => readdirSync(join(folder, path)).toSorted();
const flat = (text: string): string => text.replace(/\s+/g, ' ').trim();
let faults = 0;

function check(name: string, what: string, actual: unknown, expected: unknown): void {
  if (actual === expected) return;
  faults++;
  console.error(`${name}: ${what} is ${JSON.stringify(actual)}, not ${JSON.stringify(expected)}.`);
}

function checkHead(name: string, html: string, label: Pick<Label, 'title' | 'date'>): string {
  const { title, date } = { ...label, ...CORRECTIONS[name] };
  const article = extractArticle(html);
  check(name, 'the title', article.title, flat(title));
  if (date) check(name, 'the day', article.publishedAt?.slice(0, 10), date.slice(0, 10));
  check(name, 'a lost accent', /\ufffd|Ã[©¤¶¼]/.exec(article.text)?.[0], undefined);
  return article.text;
}

const labels = JSON.parse(read('articles/trafilatura/expected.json').toString()) as Record<string, Label>;
const tallies = { Forge: { kept: 0, missed: 0, junk: 0 }, Readability: { kept: 0, missed: 0, junk: 0 } };
for (const [name, label] of Object.entries(labels)) {
  const html = decodePage(read('articles/trafilatura', name));
  const texts = {
    Forge: checkHead(name, html, label),
    Readability: new Readability(parseHTML(html).document).parse()?.textContent ?? '',
  };
  for (const tool of ['Forge', 'Readability'] as const) {
    const holds = (snippet: string): boolean => flat(texts[tool]).includes(flat(snippet));
    const missed = label.with.filter((snippet) => !holds(snippet));
    const junk = label.without.filter(holds);
    tallies[tool].kept += label.with.length - missed.length;
    tallies[tool].missed += missed.length;
    tallies[tool].junk += junk.length;
    if (tool === 'Forge' && missed.length + junk.length > 0) console.log(name, { missed, junk });
  }
}
const [ours, theirs] = Object.values(tallies).map(({ kept, missed, junk }) => (2 * kept) / (2 * kept + missed + junk));
console.log(`Labelled snippets: F1 ${ours!.toFixed(3)}; Readability alone ${theirs!.toFixed(3)}.`, tallies);
check('trafilatura', 'at least Readability’s score', ours! >= theirs!, true);

for (const name of list('articles/readability')) {
  const file = (one: string): Buffer => read('articles/readability', name, one);
  const label = JSON.parse(file('expected-metadata.json').toString()) as { title: string; publishedTime?: string };
  const text = checkHead(name, decodePage(file('source.html')), { title: label.title, date: label.publishedTime });
  const found = new Set(foldedWords(text));
  const expected = foldedWords(textOf(parseHtml(file('expected.html').toString()).body));
  const share = expected.filter((word) => found.has(word)).length / expected.length;
  check(name, `enough of the expected words (${share.toFixed(2)})`, share >= 0.95, true);
}

for (const name of list('feeds')) {
  const [title, date, charset] = FEEDS[name] ?? [];
  const xml = decodePage(read('feeds', name), null, charset);
  const config = { ...crawlConfigSchema.parse({ kind: 'feed' }), kind: 'feed', text: 'feed', selectors: {} } as const;
  const { entries } = readFeed(xml, 'https://feeds.example/', config);
  check(name, 'the number of items', entries.length, xml.match(/<(item|entry)[\s>]/g)?.length);
  check(name, 'the first title', entries[0]?.title, title);
  check(name, 'the first date', entries[0]?.publishedAt, date);
  check(name, 'the number of dated items', entries.filter((one) => one.publishedAt).length, date ? entries.length : 0);
  for (const entry of entries) {
    // Some items hold nothing but an image.
    const { document } = readEntry({ ...entry, html: `${entry.html}<p>.` }, null, config);
    check(name, 'left-over markup', /\ufffd|&#?\w+;|<\/\w+>/.exec(document.title + document.text)?.[0], undefined);
  }
}

for (const name of list('wordpress').filter((one) => !one.includes('headers'))) {
  const json = read('wordpress', name).toString();
  const entries = readWordPress(json, 'https://blog.example/');
  const posts = [JSON.parse(json)].flat();
  check(name, 'the number of posts', entries.length, posts.length);
  for (const [at, entry] of entries.entries()) {
    const { title, date_gmt, content } = posts[at];
    check(name, 'a title', entry.title, flat(decodeHTML(title.rendered)));
    check(name, 'a date', entry.publishedAt, `${date_gmt}Z`);
    const text = entry.html && readEntry(entry, null, crawlConfigSchema.parse({ kind: 'wordpress' })).document.text;
    check(name, 'a text', flat(text ?? ''), flat(decodeHTML(content.rendered.replace(/<[^>]*>/g, ''))));
  }
}

console.log(faults === 0 ? 'Every page, feed and WordPress reply was read as labelled.' : `${faults} faults.`);
process.exitCode = faults === 0 ? 0 : 1;
