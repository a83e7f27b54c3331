import Papa from 'papaparse';
import { hasMoreThan } from '@/domain/count-parts';
import { oneLine } from '@/domain/document/plain-text';
import { UserError } from '@/domain/errors';

export interface Row {
  cells: string[];
  /** For messages, such as "Row 4 of terms.csv". */
  place: string;
}

export interface Table<Header> {
  header: Header;
  headings: string[];
  rows: Row[];
}

/** Gives a row's meaning as a header, or undefined if it is none. */
type HeaderReader<Header> = (cells: readonly string[]) => Header | undefined;

const DELIMITERS = [',', ';', '\t', '|'];
const MOST_TITLE_ROWS = 30;
const MOST_COLUMNS = 500;
const MOST_FILLED_ROWS = 200_000;
/** As many as a spreadsheet has. It may save all of them, empty. */
export const MOST_ROWS = 2 ** 20;
const EMPTY_ROW: string[] = [];
/** The parser keeps a fault for each, until its row ends. */
const STRAY_QUOTE = /"(?=[^,;\t|\n"])(?<![,;\t|\n"]")/g;

/** Where a spreadsheet that splits at another separator starts a cell, and the sign that would make that a formula. */
const INNER_START = /([;\t\r\n]['"\s]*)([=+\-@]?)/g;

function guardInside(cell: string): string {
  return cell.replace(INNER_START, (all, gap: string, sign: string) => (sign ? `${gap}'${sign}` : all));
}

function unguardInside(cell: string): string {
  return cell.replace(INNER_START, (all, gap: string, sign: string) => (sign ? gap.replace(/'$/, '') + sign : all));
}

/** Without the apostrophes that keep a spreadsheet from running it. */
function cleanCell(cell: string): string {
  return oneLine(
    unguardInside(cell)
      .normalize()
      .replace(/[\u200B\uFEFF]/g, ''),
  ).replace(/^'(?=['\s]*[=+\-@])/, '');
}

/** A heading without its case, accents and punctuation. */
export function squeezed(text: string): string {
  return text
    .normalize('NFD')
    .toLowerCase()
    .replace(/[^\p{L}\d]/gu, '');
}

function placeOf(at: number, fileName: string): string {
  return `Row ${at + 1} of ${fileName}`;
}

function tooManyRows(fileName: string): UserError {
  return new UserError(`${fileName} has more than 200,000 rows; split it into several files.`);
}

/** A table copied from a chat comes with its code fence. */
function isBlank(cell: string): boolean {
  return cell === '' || cell === '```';
}

/** The table in a sheet's cells, without title rows, empty rows and repeats of the header. */
export function findTable<Header>(
  sheet: readonly string[][],
  fileName: string,
  readHeader: HeaderReader<Header>,
): Table<Header> | undefined {
  for (const [start, written] of sheet.slice(0, MOST_TITLE_ROWS).entries()) {
    const headings = written.slice(0, MOST_COLUMNS).map(cleanCell);
    const header = readHeader(headings);
    if (!header) continue;
    const rows: Row[] = [];
    for (let at = start + 1; at < sheet.length; at++) {
      const cells = sheet[at]!.slice(0, headings.length).map(cleanCell);
      const hasMore = sheet[at]!.some((cell, column) => column >= headings.length && cell && !isBlank(cleanCell(cell)));
      if (hasMore) {
        throw new UserError(
          `${placeOf(at, fileName)} has more cells than the header; put quotes around a cell that holds the separator.`,
        );
      }
      if (cells.every(isBlank) || cells.every((cell, column) => cell === headings[column])) continue;
      if (rows.push({ cells, place: placeOf(at, fileName) }) > MOST_FILLED_ROWS) throw tooManyRows(fileName);
    }
    return { header, headings, rows };
  }
  return undefined;
}

/** Row by row, so that a file which is too long is refused before it is all in memory. */
function splitCells(text: string, delimiter: string, fileName: string): string[][] {
  if (hasMoreThan(text, MOST_ROWS, /\n/g)) throw tooManyRows(fileName);
  if (hasMoreThan(text, MOST_FILLED_ROWS, STRAY_QUOTE)) {
    throw new UserError(`${fileName} is full of quotes inside its cells; save it again from a spreadsheet.`);
  }
  const sheet: string[][] = [];
  let filled = 0;
  Papa.parse<string[]>(text, {
    delimiter,
    step({ data: cells, errors }) {
      if (errors[0]) {
        throw new UserError(
          `${placeOf(sheet.length, fileName)} has a quote that is not closed; close it, or double it if it is text.`,
        );
      }
      const isFilled = cells.some(Boolean);
      if (isFilled && ++filled > MOST_FILLED_ROWS + MOST_TITLE_ROWS) throw tooManyRows(fileName);
      sheet.push(isFilled ? cells : EMPTY_ROW);
    },
  });
  return sheet;
}

/** Reads CSV with whichever separator yields a header. */
export function readCsv<Header>(
  written: string,
  fileName: string,
  readHeader: HeaderReader<Header>,
): Table<Header> | undefined {
  const text = written.replace(/\r\n?/g, '\n');
  const delimiter = DELIMITERS.find((one) =>
    Papa.parse<string[]>(text.slice(0, 100_000), { delimiter: one, preview: MOST_TITLE_ROWS }).data.some((cells) =>
      readHeader(cells.slice(0, MOST_COLUMNS).map(cleanCell)),
    ),
  );
  if (!delimiter) return undefined;
  return findTable(splitCells(text, delimiter, fileName), fileName, readHeader);
}

/** With a byte order mark, by which Excel knows UTF-8, and with an apostrophe before anything that it would run. */
export function writeCsv(rows: (string | number | null)[][]): string {
  const guarded = rows.map((cells) => cells.map((cell) => (typeof cell === 'string' ? guardInside(cell) : cell)));
  return `\uFEFF${Papa.unparse(guarded, { escapeFormulae: /^['\s]*[=+\-@]/, quotes: true })}\r\n`;
}
