// How a JSON string becomes a block, and back.

export const MAX_STRING_CHARACTERS = 10_000;

export type KeyPath = (string | number)[];

/** A block's id is its key's path: `/nav/home`, or `/steps/#0` in an array. A flat `nav.home` is one part. */
export function childId(parent: string, key: string | number): string {
  if (typeof key === 'number') return `${parent}/#${key}`;
  return `${parent}/${key.replaceAll('~', '~0').replaceAll('/', '~1').replace(/^#/, '~2')}`;
}

export function pathOfId(id: string): KeyPath {
  return id
    .split('/')
    .slice(1)
    .map((part) =>
      part.startsWith('#') ? Number(part.slice(1)) : part.replace(/~([012])/g, (_, code: string) => '~/#'[+code]!),
    );
}

const ESCAPES: Record<string, string> = { '\\': '\\', '\n': 'n', '\r': 'r', '\t': 't' };
const UNESCAPES = Object.fromEntries(Object.entries(ESCAPES).map(([character, letter]) => [letter, character]));

/** One line, in which line breaks and spaces at either end are spelt out as in JSON, so that no edit drops them unseen. */
export function textOfValue(value: string): string {
  return value.replace(
    /[\\\p{Cc}\p{Cs}\u2028\u2029]|^\s|\s$/gu,
    (character) => `\\${ESCAPES[character] ?? `u${character.charCodeAt(0).toString(16).padStart(4, '0')}`}`,
  );
}

export function valueOfText(text: string): string {
  return text.replace(/\\(?:u([\da-fA-F]{4})|([\\nrt]))/g, (_, code: string | undefined, letter: string) =>
    code ? String.fromCharCode(Number.parseInt(code, 16)) : UNESCAPES[letter]!,
  );
}
