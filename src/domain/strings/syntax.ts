import { type MessageFormatElement, parse, TYPE } from '@formatjs/icu-messageformat-parser';

type Range = [start: number, end: number];

export interface Choice {
  name: string;
  kind: 'select' | 'cardinal' | 'ordinal';
  cases: string[];
  /** The `other` case's text, with its braces. */
  other: Range;
}

export interface StringSyntax {
  /** The stretches that are words. All else is syntax. */
  words: Range[];
  /** Arguments, tags, addresses and escapes, once for each use. */
  placeholders: string[];
  /** ICU's plurals and selects. */
  choices: Choice[];
}

const PLACEHOLDER = new RegExp(
  [
    /\\(?:u[\da-fA-F]{4}|.)/,
    /\{\{\{?[^{}]*\}\}\}?|[%$]?\{[^{}\s]*\}/,
    /\$t\([^()]*\)|@(?:\.\w+)?:[\w.]*\w/,
    /%(?:\d+\$|\(\w+\))?(?:\.\d)?[sdif@](?![a-z])/,
    /<\/?[a-zA-Z\d][^<>]*>|&#?\w+;/,
    /\bhttps?:\/\/[^\s<>"\\{}]*[^\s<>"\\{}.,;:!?)]/,
    /(?<= )\|(?= )/,
  ]
    .map((pattern) => pattern.source)
    .join('|'),
  'g',
);
/** `{{name}}`, but not the `one {{name}}` of an ICU case. */
const DOUBLE_BRACES = /(?<![,}]\s{0,9}[=\w]{1,40}\s{0,9})\{\{[^{}]*\}\}/g;

function parseIcu(text: string): MessageFormatElement[] | undefined {
  try {
    return parse(text, { ignoreTag: true, captureLocation: true, shouldParseSkeletons: false });
  } catch {
    return undefined;
  }
}

/** Tells a string's words from its syntax: ICU messages, `{{name}}`, `%s`, tags and the like. */
export function readSyntax(text: string): StringSyntax {
  const syntax: StringSyntax = { words: [], placeholders: [], choices: [] };

  function readLiteral(start: number, end: number): void {
    let from = start;
    for (const { 0: placeholder, index } of text.slice(start, end).matchAll(PLACEHOLDER)) {
      syntax.words.push([from, start + index]);
      syntax.placeholders.push(placeholder);
      from = start + index + placeholder.length;
    }
    syntax.words.push([from, end]);
  }

  function read(elements: MessageFormatElement[]): void {
    for (const element of elements) {
      const [start, end] = [element.location!.start.offset, element.location!.end.offset];
      if (element.type === TYPE.literal) readLiteral(start, end);
      else if (element.type === TYPE.plural || element.type === TYPE.select) {
        const kind = element.type === TYPE.select ? 'select' : (element.pluralType ?? 'cardinal');
        const other = element.options.other!.location!;
        const cases = Object.keys(element.options);
        syntax.choices.push({ name: element.value, kind, cases, other: [other.start.offset, other.end.offset] });
        // An object puts keys such as `404` first, wherever they were written.
        const options = Object.values(element.options).toSorted(
          (a, b) => a.location!.start.offset - b.location!.start.offset,
        );
        for (const option of options) read(option.value);
      } else {
        // With room for words on either side, since another language may need them there.
        syntax.words.push([start, start], [end, end]);
        syntax.placeholders.push(text.slice(start, end));
      }
    }
  }

  const message = /\{\s*[^\s{},]+\s*,/.test(text)
    ? (parseIcu(text) ?? parseIcu(text.replace(DOUBLE_BRACES, (placeholder) => '_'.repeat(placeholder.length))))
    : undefined;
  if (message) read(message);
  else readLiteral(0, text.length);
  return syntax;
}

/** A string as a model sees it, with a mark for each placeholder and each stretch of syntax. */
export function maskString(text: string): { text: string; hidden: string[] } {
  const hidden: string[] = [];
  const hide = (part: string): string => part && `{${hidden.push(part)}}`;
  let masked = '';
  let from = 0;
  for (const [start, end] of readSyntax(text).words) {
    masked += hide(text.slice(from, start)) + text.slice(start, end);
    from = end;
  }
  return { text: masked + hide(text.slice(from)), hidden };
}

/** What a string's marks stand for, by number. Addresses stay hidden. */
export function legendOf(hidden: readonly string[]): Record<string, string> | undefined {
  const shown = hidden.flatMap((part, at) => (/^http|href=|src=/.test(part) ? [] : [[at + 1, part]]));
  return shown.length > 0 ? (Object.fromEntries(shown) as Record<string, string>) : undefined;
}
