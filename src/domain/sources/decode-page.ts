import { labelToName } from '@exodus/bytes/encoding-lite.js';
import { decodeBuffer } from 'encoding-sniffer';
import { UserError } from '@/domain/errors';

/** Many pages declare their character set later than the standard's 1,024 bytes. */
const DECLARED_WITHIN_BYTES = 65_536;

export function isCharset(label: string): boolean {
  return labelToName(label) !== null;
}

/** A page's or a feed's text, in the character set that the user, the header or the file itself names. */
export function decodePage(bytes: Buffer, contentType?: string | null, charset?: string): string {
  return decodeBuffer(bytes, {
    userEncoding: charset,
    transportLayerEncodingLabel: /charset="?([\w-]+)/i.exec(contentType ?? '')?.[1],
    defaultEncoding: 'utf-8',
    maxBytes: DECLARED_WITHIN_BYTES,
  });
}

/** A stray byte is the publisher's slip; more mean that every accent would be lost. */
export function refuseGarbled(text: string, name: string): void {
  if (text.split('\ufffd').length - 1 > Math.max(1, text.length / 2000)) {
    throw new UserError(
      `${name} does not declare its real character set, so its accents cannot be read; set the charset, such as windows-1252.`,
    );
  }
}
