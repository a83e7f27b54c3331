import { UserError } from '@/domain/errors';
import { MAX_KEYWORDS, refuseLargeFile } from '@/domain/files/limits';
import { findTable, readCsv, type Table } from '@/domain/files/table';
import { type Columns, type Field, readColumns, readColumnsWithFigures } from './columns';
import { decodeCsv } from './decode-csv';
import { countReader, readDifficulty } from './figures';
import { isZip, readSheets } from './read-sheets';

export interface Keyword {
  keyword: string;
  /** Searches a month. */
  volume: number | null;
  difficulty: number | null;
  /** Search Console has these in place of a volume. */
  impressions: number | null;
}

export interface KeywordFile {
  rows: Keyword[];
  /** The headings of the columns that were read. */
  headings: string[];
}

const MAX_KEYWORD_LENGTH = 500;
/** What a spreadsheet makes of `+heat +pump` or `may 2026`. */
const SPREADSHEET_ERROR = /^#(?:N\/A|[A-Z/\d]+[!?])$/;

async function tableOf(bytes: Uint8Array, fileName: string): Promise<Table<Columns> | undefined> {
  if (!isZip(bytes)) {
    const text = decodeCsv(bytes, fileName);
    return readCsv(text, fileName, readColumnsWithFigures) ?? readCsv(text, fileName, readColumns);
  }
  const sheets = await readSheets(bytes, fileName);
  for (const readHeader of [readColumnsWithFigures, readColumns]) {
    const tables = sheets.flatMap((sheet) => findTable(sheet, fileName, readHeader) ?? []);
    if (tables.length > 1) throw new UserError(`${fileName} has several sheets of keywords; save each as a file.`);
    if (tables[0]) return tables[0];
  }
  return undefined;
}

/** "Total" is a keyword too, unless its volume is the sum of those above it. */
function endsInTotal(lastKeyword: string, volumes: readonly (number | null)[]): boolean {
  const sum = volumes.slice(0, -1).reduce<number>((total, volume) => total + (volume ?? 0), 0);
  return volumes.length > 1 && /^(?:(?:grand )?total|summe?):?$/i.test(lastKeyword) && volumes.at(-1) === sum;
}

/** Reads an export of Ahrefs, Semrush, Keyword Planner or Search Console: all of it, or nothing. */
export async function readKeywords(bytes: Uint8Array, fileName: string): Promise<KeywordFile> {
  refuseLargeFile(bytes.length, fileName);
  const table = await tableOf(bytes, fileName);
  if (!table) {
    throw new UserError(
      `${fileName} has no column of keywords; start it with a row such as Keyword,Volume,Difficulty.`,
    );
  }
  const { header, headings } = table;
  const twice = Object.values(header).find((places) => places.length > 1);
  if (twice) throw new UserError(`${fileName} has two columns named ${headings[twice[0]!]}; keep one of them.`);
  const cellOf = (cells: string[], field: Field): string => {
    const cell = (cells[header[field][0] ?? -1] ?? '').replace(/\s+/g, ' ');
    return field === 'keyword' ? cell : cell.normalize('NFKC');
  };

  // Keyword Planner puts its sums in rows without a keyword.
  const named = table.rows.filter(({ cells }) => cellOf(cells, 'keyword') !== '');
  if (named.length === 0) throw new UserError(`${fileName} has a header but no keywords; export it again.`);
  if (named.length > MAX_KEYWORDS) throw new UserError(`${fileName} has more than 100,000 keywords; export fewer.`);
  const readVolume = countReader(named.map(({ cells }) => cellOf(cells, 'volume')));
  const readImpressions = countReader(named.map(({ cells }) => cellOf(cells, 'impressions')));

  const volumes = named.map(({ cells, place }) => readVolume(cellOf(cells, 'volume'), place));
  if (endsInTotal(cellOf(named.at(-1)!.cells, 'keyword'), volumes)) named.pop();

  const rows = named.map(({ cells, place }, at) => {
    const keyword = cellOf(cells, 'keyword');
    if (keyword.length > MAX_KEYWORD_LENGTH || /[\p{Cc}\uFFFD]/u.test(keyword)) {
      throw new UserError(
        `${place} has a keyword that is garbled or over 500 characters long; mend or delete the row.`,
      );
    }
    if (SPREADSHEET_ERROR.test(keyword)) {
      throw new UserError(`${place} has an error, a formula or a date as its keyword (${keyword}); type it as text.`);
    }
    return {
      keyword,
      volume: volumes[at] ?? null,
      difficulty: readDifficulty(cellOf(cells, 'difficulty'), place),
      impressions: readImpressions(cellOf(cells, 'impressions'), place),
    };
  });
  const difficulties = rows.flatMap(({ difficulty }) => difficulty ?? []);
  if (isZip(bytes) && difficulties.every((one) => one <= 1) && !difficulties.every(Number.isInteger)) {
    throw new UserError(
      `${fileName} has no difficulty above 1, as when 35% is stored as 0.35; save it as CSV, or use numbers from 0 to 100.`,
    );
  }
  return { rows, headings: Object.values(header).flatMap(([at]) => headings[at ?? -1] ?? []) };
}
