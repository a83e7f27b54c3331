import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import readXlsx from 'read-excel-file/universal';
import { isUserError, UserError } from '@/domain/errors';

const MAX_UNPACKED_BYTES = 100_000_000;
const ERROR_CELL = /(<c [^<>]{0,200})t="e"/g;
const UNCALCULATED_CELL = /<c (r="\w+")(?: s="\d+")?><f[^<>]*>[^<>]*<\/f>(?:<v ?\/>|<v><\/v>)?<\/c>/g;

export function isZip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x50 && bytes[1] === 0x4b && bytes[2] === 3;
}

/** The library reads `#NAME?` and a formula without a result as empty cells, which would lose their rows unseen. */
function withErrorsAsText(bytes: Uint8Array): Uint8Array {
  const files = unzipSync(bytes, { filter: ({ name }) => /\.(?:xml|rels)$/.test(name) });
  for (const name of Object.keys(files).filter((one) => one.includes('worksheets/'))) {
    const sheet = strFromU8(files[name]!).replace(ERROR_CELL, '$1t="str"');
    files[name] = strToU8(sheet.replace(UNCALCULATED_CELL, '<c $1 t="str"><v>#FORMULA!</v></c>'));
  }
  return zipSync(files, { level: 0 });
}

/** The cells of each sheet of an XLSX file, as text. No column that Forge reads holds dates, so one is an error too. */
export async function readSheets(bytes: Uint8Array, fileName: string): Promise<string[][][]> {
  try {
    let size = 0;
    // Reads the archive's list of files, and unpacks none.
    unzipSync(bytes, { filter: ({ originalSize }) => (size += originalSize) < 0 });
    if (size > MAX_UNPACKED_BYTES) throw new UserError(`${fileName} unpacks to more than 100 MB; save it as CSV.`);
    const sheets = await readXlsx(withErrorsAsText(bytes).buffer as ArrayBuffer);
    const textOf = (cell: unknown): string => (cell instanceof Date ? '#DATE!' : String((cell as string | null) ?? ''));
    return sheets.map(({ data }) => data.map((row) => row.map(textOf)));
  } catch (error) {
    if (isUserError(error)) throw error;
    throw new UserError(`${fileName} is an archive, but no readable XLSX file; unpack it, or save it as CSV.`);
  }
}
