import type { OutputFile } from './site';

// Most of a page is the same from release to release, or from page to page. Such HTML is verified and encoded once, as
// an insert, and the page's text holds a slot in its place: a number between two NULs, which PostgreSQL cannot store.

const MARK = '\0';

/** What many pages show. Its slots count down from -1. */
export interface SharedHtml {
  texts: string[];
  bytes: Uint8Array[];
}

export interface Inserts {
  /** The page's own, in UTF-8. Their slots count up from 0. */
  own: Uint8Array[];
  shared: SharedHtml;
}

export function slot(place: number): string {
  return `${MARK}${place}${MARK}`;
}

/** Adds to the shared HTML, and gives the slot. */
export function share({ texts, bytes }: SharedHtml, html: string): string {
  if (!html) return '';
  bytes.push(Buffer.from(html));
  return slot(-texts.push(html));
}

/** Gives the HTML that `make` gives, or a slot for it. One key stands for one text. */
export type Once = (key: object | string, make: () => string) => string;

export function onceIn(shared: SharedHtml): Once {
  const slots = new Map<unknown, string>();
  return (key, make) => slots.get(key) ?? slots.set(key, share(shared, make())).get(key)!;
}

/** The shared HTML whose slot stands at this place of a text, if one does. */
export function sharedAt({ texts }: SharedHtml, text: string, at: number): string | undefined {
  return text[at] === MARK ? texts[-1 - Number(text.slice(at + 1, text.indexOf(MARK, at + 1)))] : undefined;
}

const scratch = Buffer.allocUnsafe(256 * 1024);

/** A file's bytes, valid until the next call. Reusing one buffer halves the cost, and spares the collector. */
export function borrowBytes({ content, inserts }: OutputFile): Uint8Array {
  if (typeof content !== 'string') return content;
  const pieces = inserts ? content.split(MARK) : [content];
  const filling: Uint8Array[] = [];
  let most = content.length * 3 > scratch.length ? Buffer.byteLength(content) : content.length * 3;
  for (let at = 1; at < pieces.length; at += 2) {
    const place = Number(pieces[at]);
    const insert = place < 0 ? inserts!.shared.bytes[-1 - place]! : inserts!.own[place]!;
    filling.push(insert);
    most += insert.length;
  }
  const buffer = most > scratch.length ? Buffer.allocUnsafe(most) : scratch;
  let length = buffer.write(pieces[0]!);
  for (let at = 0; at < filling.length; at++) {
    buffer.set(filling[at]!, length);
    length += filling[at]!.length;
    const text = pieces[2 * at + 2];
    if (text) length += buffer.write(text, length);
  }
  return buffer.subarray(0, length);
}

export function bytesOf(file: OutputFile): Buffer {
  return Buffer.from(borrowBytes(file));
}
