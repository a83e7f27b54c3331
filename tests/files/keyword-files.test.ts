import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { readKeywords } from '@/domain/files/keywords/read-keywords';
import { readCsv, writeCsv } from '@/domain/files/table';
import { packWorkbook } from './workbook';

const CLEAN = [
  ['wärmepumpe kosten', 1200, 35],
  ['café, chauffé', 90, null],
];

async function read(content: string | Uint8Array) {
  const { rows } = await readKeywords(Buffer.from(content), 'keywords.csv');
  return rows.map(({ keyword, volume, difficulty }) => [keyword, volume, difficulty]);
}

async function volumes(...cells: string[]) {
  const rows = await read(['Keyword;Volume', ...cells.map((cell) => `boiler;${cell}`)].join('\n'));
  return rows.map(([, volume]) => volume);
}

function workbook(rows: (string | number | null)[][]) {
  const cell = (value: string | number | null, place: string) =>
    typeof value === 'string' && /^[#=]/.test(value)
      ? `<c r="${place}"${value.startsWith('#') ? ` t="e"><v>${value}</v>` : `><f>${value.slice(1)}</f><v/>`}</c>`
      : typeof value === 'string'
        ? `<c r="${place}" t="inlineStr"><is><t>${value}</t></is></c>`
        : `<c r="${place}">${value === null ? '' : `<v>${value}</v>`}</c>`;
  const data = rows.map(
    (row, at) => `<row r="${at + 1}">${row.map((value, to) => cell(value, `${'ABC'[to]}${at + 1}`)).join('')}</row>`,
  );
  return packWorkbook(data.join(''));
}

test.each(
  Object.entries({
    Ahrefs:
      '#,Keyword,Difficulty,Volume,Parent Keyword,Global volume\n1,wärmepumpe kosten,35,1200,x,9\n2,"café, chauffé",,90,x,9',
    'semicolons in Windows-1252': Buffer.from(
      'KEYWORD;Search Volume;Keyword Difficulty\r\nwärmepumpe kosten;1.200;35,0\r\n;;\r\ncafé, chauffé;90;n/a\r\n',
      'latin1',
    ),
    'UTF-16 with tabs and title rows': Buffer.from(
      '\uFEFFKeywords\nMay 2026, all\nKeyword\tVolume\tKD\n\t1290\t\nwärmepumpe kosten\t1200.0\t35\ncafé, chauffé\t90\t\n',
      'utf16le',
    ),
    'UTF-16 without a byte order mark': Buffer.from(
      'Keyword\tVolume\tKD\nwärmepumpe kosten\t1200\t35\ncafé, chauffé\t90\t\n',
      'utf16le',
    ),
    'a byte order mark and a total':
      '\uFEFFKeyword,Volume,KD %\nwärmepumpe kosten,"1,200",35%\n"café, chauffé",90,\nTotal,1290,135',
    XLSX: workbook([['Report'], ['Keyword', 'Volume', 'Keyword Difficulty'], ...CLEAN]),
  }),
)('%s reads like the clean file', async (_, content) => {
  expect(await read(content)).toEqual(CLEAN);
});

test('advertising competition is no difficulty, and impressions are no volume', async () => {
  expect(await read('Keyword,Avg. monthly searches,Competition (indexed value)\nboiler,500,80')).toEqual([
    ['boiler', 500, null],
  ]);
  expect(await read('Top queries,Clicks,Impressions,CTR\nboiler,1,24,4.17%')).toEqual([['boiler', null, null]]);
});

test.each(['utf8', 'latin1'] as const)('one accent at the end of a long file in %s is read', async (encoding) => {
  const text = `Keyword,Volume\n${'how much does a heat pump cost to run in the winter,10\n'.repeat(5000)}café,1\n`;
  expect((await read(Buffer.from(text, encoding))).at(-1)).toEqual(['café', 1, null]);
});

test('counts are read however they are written, and a range gives its lower end', async () => {
  const cells = ['1.200', '1,200', '1\u00A0200', '1,200.00', '1.2K', '1K – 10K', '0-10', '<10', '5.000', '-'];
  expect(await volumes(...cells)).toEqual([1200, 1200, 1200, 1200, 1200, 1000, 0, 0, 5000, null]);
  expect(await volumes('500.000', '5000.000')).toEqual([500, 5000]);
});

test('an ambiguous or impossible figure is refused with its row', async () => {
  await expect(volumes('500.000')).rejects.toThrow('Row 2 of keywords.csv has “500.000”, which may be 500 or 500000');
  await expect(volumes('10', '1.2')).rejects.toThrow('Row 3');
  await expect(volumes('1,200K')).rejects.toThrow('whole number');
  await expect(read('Keyword,KD\nboiler,140')).rejects.toThrow('0 to 100');
  await expect(read('Keyword,Volume\nboiler,1,200')).rejects.toThrow('more cells than the header');
});

test('what a spreadsheet has made of a cell is not passed over', async () => {
  const sheet = (...row: (string | number)[]) => read(workbook([['Keyword', 'Volume', 'KD'], ['stove', 5, null], row]));
  await expect(sheet('#NAME?', 10, 35)).rejects.toThrow('Row 3 of keywords.csv has an error');
  await expect(sheet('boiler', '=5*2', 35)).rejects.toThrow('#FORMULA!');
  await expect(sheet('boiler', 10, 0.35)).rejects.toThrow('35% is stored as 0.35');
});

test('what is no keyword file is refused', async () => {
  await expect(read('')).rejects.toThrow('no column of keywords');
  await expect(read('Keyword,Volume,Volume\na,1,2')).rejects.toThrow('two columns');
  await expect(read(zipSync({ 'Queries.csv': Buffer.from('x') }))).rejects.toThrow('no readable XLSX');
  await expect(read(new Uint8Array(20_000_001))).rejects.toThrow('larger than 20 MB');
});

test.each([
  'pompa ciep³a',
  'tepelné èerpadlo výkon',
  'òåðìîïîìïà',
  'hõszivattyú ár',
  'pompã de cãldurã',
  'preþ centralã',
  'toplotna èrpalka',
  'siltumsûknis',
  'ogrzewanie gdañsk',
  'rãzboaielor civile engleze',
  'ïîäîâî îòîïëåíèå çà áàíÿ',
])('another code page (“%s”) is refused, not misread', async (keyword) => {
  const bytes = Buffer.from(`Keyword;Volume\n${'what a heat pump costs;20\n'.repeat(50)}${keyword};10\n`, 'latin1');
  await expect(readKeywords(bytes, 'keywords.csv')).rejects.toThrow('as CSV in UTF-8');
});

test.each(['instalações', 'coût pompe à chaleur', 'crème brûlée', 'smørrebrød', 'soojuspump õhk', '£100 boiler'])(
  '“%s” in Windows-1252 is not taken for another code page',
  async (keyword) => {
    expect(await read(Buffer.from(`Keyword;Volume\n${keyword};10\n`, 'latin1'))).toEqual([[keyword, 10, null]]);
  },
);

test.each([['baño'], ['montaña'], ['aerotermia españa'], ['piña', 'bomba de calor precio']])(
  'a Spanish list as short as “%s” is read in Windows-1252',
  async (...keywords) => {
    const csv = `Keyword;Volume\r\n${keywords.map((keyword) => `${keyword};10\r\n`).join('')}`;
    expect(await read(Buffer.from(csv, 'latin1'))).toEqual(keywords.map((keyword) => [keyword, 10, null]));
  },
);

test('a short list in another alphabet is refused too', async () => {
  const bytes = Buffer.from('Keyword;Volume\nòåïëîâîé íàñîñ;10\n', 'latin1');
  await expect(readKeywords(bytes, 'keywords.csv')).rejects.toThrow('as CSV in UTF-8');
});

test('the empty last row of a formatted sheet does not count', async () => {
  const text = (place: string, value: string) => `<c r="${place}" t="inlineStr"><is><t>${value}</t></is></c>`;
  const rows = `<row r="1">${text('A1', 'Keyword')}${text('B1', 'Volume')}${text('Z1', 'Note')}</row>
    <row r="2">${text('A2', 'boiler')}${text('B2', '10')}</row><row r="1048576" ht="12.8" hidden="false"/>`;
  expect(await read(packWorkbook(rows))).toEqual([['boiler', 10, null]]);
});

test('a formula after a semicolon or tab is guarded, and reads back as it was', () => {
  const csv = writeCsv([['term'], ['x;=1+1;y'], ["x;'@a; b"], ['x\t-1']]);
  expect(csv).toContain(`"x;'=1+1;y"\r\n"x;''@a; b"\r\n"x\t'-1"`);
  const { rows } = readCsv(csv, 'terms.csv', ([first]) => first === 'term' || undefined)!;
  expect(rows.flatMap(({ cells }) => cells)).toEqual(['x;=1+1;y', "x;'@a; b", 'x -1']);
});
