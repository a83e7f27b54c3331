import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { chardet } from 'jschardet';
import { UserError } from '@/domain/errors';

const UNICODE = ['utf-8', 'utf-8-sig', 'utf-16', 'utf-16-le', 'utf-16-be'];
/** One for each alphabet of the EU. Cyrillic is not Windows-1251, for which the library mistakes a French “à”. */
const CODE_PAGES = ['cp1250', 'cp1252', 'cp1253', 'cp1257', 'iso8859-5'];
/** A list often has English keywords too. They read the same in any code page, and would outvote those that do not. */
const ASCII_ROWS = /(?<![^\n])[^\0\n\x80-\xFF]*\n/g;

/** Unlike other files, a keyword export may be in Windows-1252, as Excel saves CSV in western Europe. */
export function decodeCsv(bytes: Uint8Array, fileName: string): string {
  const telling = Buffer.from(Buffer.from(bytes).toString('latin1').replace(ASCII_ROWS, ''), 'latin1');
  const ranked = chardet.detectAll(telling, { includeEncodings: [...UNICODE, ...CODE_PAGES] });
  const first = ranked[0]!;
  // On a lone “ñ”, the library lets a code page that has “ń” there share the first place with Spanish.
  const { encoding } = ranked.find((one) => one.language === 'es' && one.confidence === first.confidence) ?? first;
  const text = encoding && legacyHookDecode(bytes, encoding.replace(/-sig$|-(?=[lb]e$)/i, ''));
  if (text !== null && (/^utf/i.test(encoding!) || text === legacyHookDecode(bytes, 'cp1252'))) return text;
  throw new UserError(
    `${fileName} is not clearly in UTF-8, UTF-16 or Windows-1252, so its accents cannot be read; save it as XLSX, or as CSV in UTF-8.`,
  );
}
