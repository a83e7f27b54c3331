import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import readXlsx from 'read-excel-file/universal';
import { isUserError, UserError } from '@/domain/errors';
import { MOST_ROWS } from '@/domain/files/table';

const MAX_UNPACKED_BYTES = 100_000_000;
const MOST_CELLS = 10_000_000;
const PLACE = /\sr\s{0,8}=\s{0,8}["']([A-Z]*)(\d+)["']([^<>]*)/g;
/** LibreOffice ends a formatted sheet with one, a million rows down. */
const EMPTY_ROW = /<row(?= [^<>]*\br=)[^<>]*(?:\/>|><\/row>)/g;
const ERROR_CELL = /(<c [^<>]{0,200})t="e"/g;
const UNCALCULATED_CELL = /<c (r="\w+")(?: s="\d+")?><f[^<>]*>[^<>]*<\/f>(?:<v ?\/>|<v><\/v>)?<\/c>/g;

export function isZip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x50 && bytes[1] === 0x4b && bytes[2] === 3;
}

/** The cells that the library makes of a sheet: it fills in every one up to the last row and the last column in use. */
function areaOf(sheet: string): number {
  let [rows, columns] = [0, 1];
  for (const [, letters, row, rest] of sheet.matchAll(PLACE)) {
    rows = Math.max(rows, Number(row));
    const column = Array.from(letters!).reduce((sum, letter) => sum * 26 + Number.parseInt(letter, 36) - 9, 0);
    if (!rest!.endsWith('/')) columns = Math.max(columns, column);
  }
  return rows > MOST_ROWS ? Infinity : rows * columns;
}

/** The library reads `#NAME?` and a formula without a result as empty cells, which would lose their rows unseen. */
function withErrorsAsText(sheet: string): string {
  return sheet.replace(ERROR_CELL, '$1t="str"').replace(UNCALCULATED_CELL, '<c $1 t="str"><v>#FORMULA!</v></c>');
}

/** The workbook, made fit for the library. */
function repack(bytes: Uint8Array, fileName: string): Uint8Array {
  let [size, area] = [0, 0];
  // Reads the archive's list of files, and unpacks none.
  unzipSync(bytes, { filter: ({ originalSize }) => (size += originalSize) < 0 });
  if (size > MAX_UNPACKED_BYTES) throw new UserError(`${fileName} unpacks to more than 100 MB; save it as CSV.`);
  const files = unzipSync(bytes, { filter: ({ name }) => /\.(?:xml|rels)$/.test(name) });
  for (const name of Object.keys(files).filter((one) => one.includes('worksheets/'))) {
    const sheet = strFromU8(files[name]!).replace(EMPTY_ROW, '');
    if ((area += areaOf(sheet)) > MOST_CELLS) {
      throw new UserError(`${fileName} spans more than 10,000,000 cells; delete what lies far outside its table.`);
    }
    files[name] = strToU8(withErrorsAsText(sheet));
  }
  return zipSync(files, { level: 0 });
}

/** The cells of each sheet of an XLSX file, as text. No column that Forge reads holds dates, so one is an error too. */
export async function readSheets(bytes: Uint8Array, fileName: string): Promise<string[][][]> {
  try {
    const sheets = await readXlsx(repack(bytes, fileName).buffer as ArrayBuffer);
    const textOf = (cell: unknown): string => (cell instanceof Date ? '#DATE!' : String((cell as string | null) ?? ''));
    return sheets.map(({ data }) => data.map((row) => row.map(textOf)));
  } catch (error) {
    if (isUserError(error)) throw error;
    throw new UserError(`${fileName} is an archive, but no readable XLSX file; unpack it, or save it as CSV.`);
  }
}
