import { decodeText } from '@/domain/decode-text';
import { UserError } from '@/domain/errors';
import { readCsv } from '@/domain/files/table';
import { type Column, type GlossaryLanguages, headerReader } from './csv-columns';
import { type GlossaryTerm, keyOfTerm, MAX_GLOSSARY_BYTES, MAX_NOTE_LENGTH, MAX_TERM_LENGTH, MAX_TERMS } from './term';

/** What a row says. An empty cell says nothing. */
export type GlossaryRow = Pick<GlossaryTerm, 'term' | 'translations'> & Partial<GlossaryTerm>;

export interface GlossaryFile {
  rows: GlossaryRow[];
  /** The headings of the columns that were not read. */
  ignored: string[];
}

const YES = /^(?:yes|y|true|1|x|✓|✔|dnt|ja|j|wahr|oui|vrai|s[iíì]|sim|verdadero|vero|waar|tak)$/i;
const NO = /^(?:no|n|false|0|-|nein|falsch|non|faux|não|falso|nee|onwaar|nie)$/i;

function readRow(cells: readonly string[], columns: readonly Column[], place: string): GlossaryRow {
  const row: GlossaryRow = { term: '', translations: {} };
  for (const [at, cell] of cells.entries()) {
    const column = columns[at];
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
  const table = readCsv(decodeText(bytes, fileName), fileName, headerReader(languages));
  if (!table) {
    const example = ['term', ...languages.targets.slice(0, 2), 'do_not_translate', 'note'].join(',');
    throw new UserError(
      `${fileName} has no header that names a term and one more column; start it with a row such as ${example}.`,
    );
  }
  const { header: columns, headings } = table;
  const twice = columns.find((column, at) => column && columns.indexOf(column) < at);
  if (twice) throw new UserError(`${fileName} has two columns for ${twice}; keep one of them.`);

  const rows = new Map<string, GlossaryRow>();
  for (const { cells, place } of table.rows) {
    const row = readRow(cells, columns, place);
    const earlier = rows.get(keyOfTerm(row.term));
    if (earlier && JSON.stringify(earlier) !== JSON.stringify(row)) {
      throw new UserError(`${place} repeats “${row.term}” with other values; keep one of the rows.`);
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
