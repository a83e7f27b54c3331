import { unzipSync } from 'fflate';
import readXlsx from 'read-excel-file/universal';
import { isUserError, UserError } from '@/domain/errors';

const MAX_UNPACKED_BYTES = 100_000_000;

export function isZip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x50 && bytes[1] === 0x4b && bytes[2] === 3;
}

/** The cells of each sheet of an XLSX file, as text. */
export async function readSheets(bytes: Uint8Array, fileName: string): Promise<string[][][]> {
  try {
    let size = 0;
    // Reads the archive's list of files, and unpacks none.
    unzipSync(bytes, { filter: ({ originalSize }) => (size += originalSize) < 0 });
    if (size > MAX_UNPACKED_BYTES) throw new UserError(`${fileName} unpacks to more than 100 MB; save it as CSV.`);
    const sheets = await readXlsx(Uint8Array.from(bytes).buffer);
    return sheets.map(({ data }) => data.map((row) => row.map((cell) => String(cell ?? ''))));
  } catch (error) {
    if (isUserError(error)) throw error;
    throw new UserError(`${fileName} is an archive, but no readable XLSX file; unpack it, or save it as CSV.`);
  }
}
