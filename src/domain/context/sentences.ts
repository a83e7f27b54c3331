// DeepL reads XML, not Markdown. A block's structure stays here, and only its running text is sent.
import { decodeXML, escapeText } from 'entities';
import { isPlainText } from '@/domain/document/document';
import { MASK_MARK, type Masked } from '@/domain/document/mask';
import type { BlockText } from '@/domain/document/split-blocks';

type MaskedBlock = Pick<BlockText, 'kind'> & { masked: Masked };

export interface Sentences {
  xml: string[];
  /** The masked block again, from one translation per item of `xml`. */
  assemble(translated: readonly string[]): string;
}

const LINE_START = /^(?:[ \t>]|[-*+][ \t]+(?:\[[ xX]\] )?|\d{1,9}[.)][ \t]|#{1,6}[ \t])*/;
const CALLOUT = /^(?:!!!|\?\?\?|===|:::)/;
const SPANS = [
  /(!\[)([^[\]]*)(\](?:\([^()]*\)|\{\d+\}))/g,
  /(\[)([^[\]]*)(\](?:\([^()]*\)|\{\d+\}))/g,
  /(?<!\\)(\*\*)([^*\s][^*]*)(\*\*)/g,
  /(?<!\\)(\*)([^*\s][^*]*)(\*)/g,
  /(?<![\p{L}\d\\_])(__?)([^_\s][^_]*)(\1)(?![\p{L}\d])/gu,
  /(~~)([^~]+)(~~)/g,
];

function hasWords(text: string): boolean {
  return /\p{L}/u.test(text);
}

/** What must not move in a line: tags, a row's bars, a callout's keyword and quotes, a label or an anchor. */
function fixedIn(kind: BlockText['kind'], isRow: boolean, isCallout: boolean): RegExp | undefined {
  if (kind === 'html') return /(\{\d+\})/;
  if (isRow) return /((?<!\\)\|)/;
  if (isCallout) return /(^\{\d+\}(?: "|\[)?|["\]]$)/;
  return kind === 'footnote' || kind === 'heading' ? /(^\{\d+\}(?= )| \{\d+\}$)/ : undefined;
}

/** Cuts a masked block into markup and text. Lines that were only wrapped are joined, so that sentences stay whole. */
function partsOf({ kind, masked: { text, hidden } }: MaskedBlock): { markup: string; words: string }[] {
  if (isPlainText({ kind })) return [{ markup: '', words: text }];
  const parts: { markup: string; words: string }[] = [];
  let isOpen = false;
  for (const [at, line] of text.split('\n').entries()) {
    const start = LINE_START.exec(line)![0];
    const rest = line.slice(start.length);
    const isRow = kind === 'table' || rest.startsWith('|');
    const isCallout = CALLOUT.test(hidden[Number(/^\{(\d+)\}/.exec(rest)?.[1]) - 1] ?? '');
    if (isOpen && !isRow && !isCallout && hasWords(rest) && /^[ \t>]*$/.test(start)) {
      parts.at(-1)!.words += ` ${rest}`;
    } else {
      const fixed = fixedIn(kind, isRow, isCallout);
      const pieces = fixed ? rest.split(fixed) : [rest];
      const markups = [(at > 0 ? '\n' : '') + start, ...pieces.filter((_, index) => index % 2 === 1)];
      for (const [index, markup] of markups.entries()) parts.push({ markup, words: pieces[index * 2]! });
    }
    isOpen = !isRow && !isCallout && hasWords(parts.at(-1)!.words) && !/(?: {2}|\\)$/.test(line);
  }
  return parts;
}

export function sentencesOf(block: MaskedBlock): Sentences {
  const parts = partsOf(block);
  const spans: [open: string, close: string][] = [];
  const toXml = (words: string): string =>
    (isPlainText(block) ? [] : SPANS)
      .reduce(
        (text, pattern) =>
          text.replace(pattern, (_, open: string, inside: string, close: string) => {
            const name = `g${spans.push([open, decodeXML(close)])}`;
            return `<${name}>${inside}</${name}>`;
          }),
        escapeText(words).replaceAll('&nbsp;', '\u00A0'),
      )
      .replace(MASK_MARK, '<x$1/>');
  const fromXml = (xml: string): string =>
    decodeXML(
      xml
        // Markdown's emphasis cannot start or end with a space.
        .replace(/(<g\d+>) | (<\/g\d+>)/g, (_, open?: string, close?: string) => (open ? ` ${open}` : `${close} `))
        .replace(/<(\/?)([gx])(\d+) ?\/?>/g, (_, closes: string, tag: string, number: string) => {
          if (tag === 'x') return closes ? '' : `{${number}}`;
          return (spans[Number(number) - 1]?.[closes ? 1 : 0] ?? '').replaceAll('&', '&amp;');
        }),
    );

  return {
    xml: parts.filter(({ words }) => hasWords(words)).map(({ words }) => toXml(words.trim())),
    assemble(translated) {
      let at = 0;
      const translate = (words: string): string => words.replace(words.trim(), () => fromXml(translated[at++]!).trim());
      return parts.map(({ markup, words }) => markup + (hasWords(words) ? translate(words) : words)).join('');
    },
  };
}
