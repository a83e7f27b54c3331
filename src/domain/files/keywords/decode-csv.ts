import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { chardet } from 'jschardet';
import { UserError } from '@/domain/errors';

const ENCODINGS = ['utf-8', 'utf-8-sig', 'utf-16', 'utf-16-le', 'utf-16-be', 'cp1252'];
/** Greek stands in for Cyrillic, for which the library mistakes a French “à”. */
const CODE_PAGES = ['cp1250', 'cp1252', 'cp1253', 'cp1257'];
/** Where the letters say nothing, the code pages score alike. */
const CLEAR_LEAD = 1.1;

/** The library is asked about the accented words alone, since English rows would outvote them. */
function isInOtherCodePage(bytes: Uint8Array): boolean {
  const words = Buffer.from(bytes)
    .toString('latin1')
    .split(/[^a-z\x80-\xFF]+/i);
  const accented = Buffer.from([...new Set(words)].filter((word) => /[\x80-\xFF]/.test(word)).join(' '), 'latin1');
  if (accented.length === 0) return false;
  const [best, ...others] = chardet.detectAll(accented, { includeEncodings: CODE_PAGES, ignoreThreshold: true });
  const western = others.find(({ encoding }) => encoding?.endsWith('1252'))?.confidence ?? 0;
  return (
    best!.confidence > western * CLEAR_LEAD &&
    legacyHookDecode(accented, best!.encoding ?? 'utf-8') !== legacyHookDecode(accented, 'cp1252')
  );
}

/** Unlike other files, a keyword export may be in Windows-1252, as Excel saves CSV in western Europe. */
export function decodeCsv(bytes: Uint8Array, fileName: string): string {
  // All of the file is looked at, since its only accent may be in the last row.
  const { encoding } = chardet.detect(bytes, { includeEncodings: ENCODINGS, maxBytes: bytes.length + 1 });
  if (encoding && (/^utf/i.test(encoding) || !isInOtherCodePage(bytes))) {
    return legacyHookDecode(bytes, encoding.replace(/-sig$/i, '').replace(/-(?=[lb]e$)/, ''));
  }
  throw new UserError(
    `${fileName} is not text in UTF-8, UTF-16 or Windows-1252, so its accents cannot be read; save it as XLSX, or as CSV in UTF-8.`,
  );
}
