// Run by limits.test.ts in a small heap. Each input is within its reader's limit of bytes. Prints what each was told.
import { messageOf } from '@/domain/errors';
import { extractArticle } from '@/domain/extraction/extract-article';
import { readKeywords } from '@/domain/files/keywords/read-keywords';
import { readXliff } from '@/domain/files/xliff/read-xliff';
import { readGlossaryCsv } from '@/domain/glossary/read-csv';
import { parseMarkdownFile } from '@/domain/import/parse-markdown-file';
import { parseDocuments } from '@/domain/library/parse-documents';
import { readFeed } from '@/domain/listings/read-feed';
import { readSitemap } from '@/domain/listings/read-sitemap';
import { readWordPress } from '@/domain/listings/read-wordpress';
import { parseStringFile } from '@/domain/strings/parse-string-file';
import { packWorkbook } from './workbook';

const SITE = 'https://a.example/';
const keywords = (rows: string) => readKeywords(Buffer.from(`Keyword,Volume\n${rows}`), 'a.csv');
const sheet = (rows: string) => readKeywords(packWorkbook(rows), 'a.xlsx');
const markdown = (front: string) => parseMarkdownFile(`${front}\nText.`, 'a.md', 'A');
const feed = (items: string) =>
  readFeed(`<rss version="2.0"><channel>${items}</channel></rss>`, SITE, { text: 'auto' });

const READINGS: Record<string, () => unknown> = {
  'empty CSV rows': () => keywords('\n'.repeat(5e6)),
  'CSV rows': () => keywords('a,1\n'.repeat(1e6)),
  'CSV quotes': () => keywords('"a"b'.repeat(2e6)),
  'glossary rows': () =>
    readGlossaryCsv(Buffer.from(`term,de\n${'a,b\n'.repeat(1e6)}`), 'a.csv', { source: 'en', targets: ['de'] }),
  'a far XLSX cell': () => sheet('<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>'),
  'a far XLSX row': () => sheet('<row r="999999999"><c><v>1</v></c></row>'),
  'XLIFF tags': () => readXliff(Buffer.from(`<xliff>${'<a/>'.repeat(4e6)}</xliff>`), 'a.xlf'),
  'string file values': () => parseStringFile(`{"a":[${'0,'.repeat(1e6)}0]}`, 'en.json', 'a'),
  'long YAML': () => markdown(`---\na: ${'['.repeat(3e6)}\n---`),
  'deep YAML': () => markdown(`---\na: ${'['.repeat(20_000)}\n---`),
  'deep TOML': () => markdown(`+++\na = ${'['.repeat(20_000)}\n+++`),
  'feed tags': () => feed('<item/>'.repeat(2e6)),
  'a deep feed': () => feed('<a>'.repeat(100_000)),
  'sitemap addresses': () => readSitemap(`<urlset>${'<url/>'.repeat(4e6)}`, SITE),
  'a deep sitemap': () => readSitemap(`<urlset>${'<a>'.repeat(4e6)}`, SITE),
  'WordPress values': () => readWordPress(`[${'0,'.repeat(4e6)}0]`, SITE),
  'deep documents': () => parseDocuments('['.repeat(9e6), 'a.json'),
  'document labels': () => parseDocuments(`{"url":"${SITE}","text":"a","labels":[${'0,'.repeat(2e6)}0]}`, 'a.json'),
  'closing tags': () => extractArticle('<b>'.repeat(5000) + '</i>'.repeat(1e6)),
  'open tags': () => extractArticle('<b>'.repeat(59_000)),
  entities: () => extractArticle('&amp;'.repeat(900_000)),
};

const told: Record<string, string> = {};
for (const [name, read] of Object.entries(READINGS)) {
  told[name] = await Promise.resolve()
    .then(read)
    .then(() => 'read', messageOf);
}
process.stdout.write(JSON.stringify(told));
