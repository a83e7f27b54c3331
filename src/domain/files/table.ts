import Papa from 'papaparse';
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
      const cells = sheet[at]!.map(cleanCell);
      // A table copied from a chat comes with its code fence.
      const isEmpty = cells.every((cell) => cell === '' || cell === '```');
      if (isEmpty || cells.every((cell, column) => cell === headings[column])) continue;
      const place = placeOf(at, fileName);
      if (cells.slice(headings.length).some(Boolean)) {
        throw new UserError(
          `${place} has more cells than the header; put quotes around a cell that holds the separator.`,
        );
      }
      rows.push({ cells, place });
    }
    return { header, headings, rows };
  }
  return undefined;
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
  const { data, errors } = Papa.parse<string[]>(text, { delimiter });
  if (errors[0]) {
    throw new UserError(
      `${placeOf(errors[0].row ?? 0, fileName)} has a quote that is not closed; close it, or double it if it is text.`,
    );
  }
  return findTable(data, fileName, readHeader);
}

/** With a byte order mark, by which Excel knows UTF-8, and with an apostrophe before anything that it would run. */
export function writeCsv(rows: (string | number | null)[][]): string {
  const guarded = rows.map((cells) => cells.map((cell) => (typeof cell === 'string' ? guardInside(cell) : cell)));
  return `\uFEFF${Papa.unparse(guarded, { escapeFormulae: /^['\s]*[=+\-@]/, quotes: true })}\r\n`;
}
