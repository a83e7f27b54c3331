import Papa from 'papaparse';
import { decodeText } from '@/domain/decode-text';
import { oneLine } from '@/domain/document/plain-text';
import { UserError } from '@/domain/errors';
import { type Column, type GlossaryLanguages, headerReader } from './csv-columns';
import { type GlossaryTerm, keyOfTerm, MAX_GLOSSARY_BYTES, MAX_NOTE_LENGTH, MAX_TERM_LENGTH, MAX_TERMS } from './term';

/** What a row says. An empty cell says nothing. */
export type GlossaryRow = Pick<GlossaryTerm, 'term' | 'translations'> & Partial<GlossaryTerm>;

export interface GlossaryFile {
  rows: GlossaryRow[];
  /** The headings of the columns that were not read. */
  ignored: string[];
}

const DELIMITERS = [',', ';', '\t', '|'];
const MOST_TITLE_ROWS = 30;
const MOST_COLUMNS = 500;
const YES = /^(?:yes|y|true|1|x|✓|✔|dnt|ja|j|wahr|oui|vrai|s[iíì]|sim|verdadero|vero|waar|tak)$/i;
const NO = /^(?:no|n|false|0|-|nein|falsch|non|faux|não|falso|nee|onwaar|nie)$/i;

/** Without the apostrophe that keeps a spreadsheet from running it. */
function cleanCell(cell: string): string {
  return oneLine(cell.normalize().replace(/[\u200B\uFEFF]/g, '')).replace(/^'(?='*[=+\-@])/, '');
}

function findHeader(
  text: string,
  languages: GlossaryLanguages,
): { delimiter: string; at: number; columns: Column[] } | undefined {
  const readHeader = headerReader(languages);
  for (const delimiter of DELIMITERS) {
    const { data } = Papa.parse<string[]>(text.slice(0, 100_000), { delimiter, preview: MOST_TITLE_ROWS });
    for (const [at, cells] of data.entries()) {
      const columns = readHeader(cells.slice(0, MOST_COLUMNS).map(cleanCell));
      if (columns) return { delimiter, at, columns };
    }
  }
  return undefined;
}

function readRow(cells: readonly string[], columns: readonly Column[], place: string): GlossaryRow {
  const row: GlossaryRow = { term: '', translations: {} };
  for (const [at, cell] of cells.entries()) {
    const column = columns[at];
    if (cell !== '' && at >= columns.length) {
      throw new UserError(
        `${place} has more cells than the header; put quotes around a cell that holds the separator.`,
      );
    }
    if (cell === '' || !column) continue;
    const limit = column === 'note' ? MAX_NOTE_LENGTH : MAX_TERM_LENGTH;
    if (cell.length > limit) throw new UserError(`${place} has a cell of more than ${limit} characters; shorten it.`);
    if (column === 'term' || column === 'note') row[column] = cell;
    else if (column !== 'doNotTranslate') row.translations[column] = cell;
    else if (YES.test(cell) || NO.test(cell)) row.doNotTranslate = YES.test(cell);
    else throw new UserError(`${place} says “${cell}” under do not translate; write yes or no.`);
  }
  if (row.term === '') throw new UserError(`${place} has no term; fill it in or delete the row.`);
  return row;
}

/** Reads a glossary as a spreadsheet saves it: all of it, or nothing. */
export function readGlossaryCsv(bytes: Uint8Array, fileName: string, languages: GlossaryLanguages): GlossaryFile {
  if (bytes.length > MAX_GLOSSARY_BYTES)
    throw new UserError(`${fileName} is larger than 5 MB; split it into several files.`);
  const text = decodeText(bytes, fileName).replace(/\r\n?/g, '\n');
  const header = findHeader(text, languages);
  if (!header) {
    const example = ['term', ...languages.targets.slice(0, 2), 'do_not_translate', 'note'].join(',');
    throw new UserError(
      `${fileName} has no header that names a term and one more column; start it with a row such as ${example}.`,
    );
  }
  const { delimiter, columns } = header;
  const twice = columns.find((column, at) => column && columns.indexOf(column) < at);
  if (twice) throw new UserError(`${fileName} has two columns for ${twice}; keep one of them.`);
  const { data, errors } = Papa.parse<string[]>(text, { delimiter });
  const placeOf = (at: number): string => `Row ${at + 1} of ${fileName}`;
  if (errors[0])
    throw new UserError(
      `${placeOf(errors[0].row ?? 0)} has a quote that is not closed; close it, or double it if it is text.`,
    );

  const headings = data[header.at]!.map(cleanCell);
  const rows = new Map<string, GlossaryRow>();
  for (let at = header.at + 1; at < data.length; at++) {
    const cells = data[at]!.map(cleanCell);
    // A table copied from a chat comes with its code fence.
    if (
      cells.every((cell) => cell === '' || cell === '```') ||
      cells.every((cell, column) => cell === headings[column])
    )
      continue;
    const row = readRow(cells, columns, placeOf(at));
    const earlier = rows.get(keyOfTerm(row.term));
    if (earlier && JSON.stringify(earlier) !== JSON.stringify(row)) {
      throw new UserError(`${placeOf(at)} repeats “${row.term}” with other values; keep one of the rows.`);
    }
    rows.set(keyOfTerm(row.term), row);
    if (rows.size > MAX_TERMS)
      throw new UserError(`${fileName} has more than 5,000 terms; keep those that matter most.`);
  }
  return { rows: [...rows.values()], ignored: headings.filter((heading, at) => heading !== '' && !columns[at]) };
}

/** A row laid over what the glossary has for its term. */
export function applyRow(row: GlossaryRow, known?: GlossaryTerm): GlossaryTerm {
  return {
    term: row.term,
    translations: { ...known?.translations, ...row.translations },
    doNotTranslate: row.doNotTranslate ?? known?.doNotTranslate ?? false,
    note: row.note ?? known?.note ?? '',
  };
}
