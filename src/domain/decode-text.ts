import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { UserError } from './errors';

/** Reads a file's bytes. Older encodings are refused: their bytes do not say which of them was used. */
export function decodeText(bytes: Uint8Array, fileName: string): string {
  let text: string;
  try {
    text = new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new UserError(`${fileName} is not in UTF-8 or UTF-16, so its accents cannot be read; save it as UTF-8.`);
  }
  if (text.includes('\0')) {
    throw new UserError(`${fileName} is not text, or is UTF-16 without a byte order mark; save it as UTF-8.`);
  }
  return text;
}
