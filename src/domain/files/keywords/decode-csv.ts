import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { chardet } from 'jschardet';
import { UserError } from '@/domain/errors';

/** Arabic stands in for Cyrillic and Greek, for which the library mistakes a French “à”. */
const ENCODINGS = ['utf-8', 'utf-8-sig', 'utf-16', 'utf-16-le', 'utf-16-be', 'cp1250', 'cp1252', 'cp1256', 'cp1257'];
/** They read the same in any code page, and would outvote the rows that do not. */
const ASCII_ROWS = /(?<![^\n])[^\0\n\x80-\xFF]*\n/g;
/** Hardly a western word has four accented letters in a row. */
const OTHER_ALPHABET = /[À-ÿ]{4}/;

/** Unlike other files, a keyword export may be in Windows-1252, as Excel saves CSV in western Europe. */
export function decodeCsv(bytes: Uint8Array, fileName: string): string {
  const telling = Buffer.from(Buffer.from(bytes).toString('latin1').replace(ASCII_ROWS, ''), 'latin1');
  const { encoding } = chardet.detect(telling, { includeEncodings: ENCODINGS });
  const text = encoding && legacyHookDecode(bytes, encoding.replace(/-sig$|-(?=[lb]e$)/i, ''));
  const isWestern = (read: string): boolean => read === legacyHookDecode(bytes, 'cp1252') && !OTHER_ALPHABET.test(read);
  if (text !== null && (/^utf/i.test(encoding!) || isWestern(text))) return text;
  throw new UserError(
    `${fileName} is not clearly in UTF-8, UTF-16 or Windows-1252, so its accents cannot be read; save it as XLSX, or as CSV in UTF-8.`,
  );
}
