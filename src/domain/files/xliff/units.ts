import { indexById } from '@/domain/collections';
import type { Block, Document } from '@/domain/document/document';
import { isTranslatable, mask, referenceLabels } from '@/domain/document/mask';
import { UserError } from '@/domain/errors';
import { isOpen } from './open-blocks';

/** Text, and the numbers of the placeholders that stand in it for code and addresses. */
export type Inline = (string | number)[];

/** One block of a translation, beside its source. It follows from two revisions alone, so an import can make it again. */
export interface TranslationUnit {
  id: string;
  block: Block;
  source: Inline;
  target: Inline;
  /** What placeholder 1 stands for, and so on. */
  codes: string[];
}

const PLACEHOLDER = /(\{\d+\}|(?<=\]\()ID_\d+)/;
const NOT_IN_XML = /(?![\t\n\u007F-\u009F])\p{Cc}|[\uFFFE\uFFFF\p{Cs}]/gu;

export function fitForXml(text: string): string {
  return text.replace(NOT_IN_XML, '');
}

/** Adds the block's codes to `codes`. One that is there already keeps its number, so tools can pair source and target. */
function inlineOf(block: Block, labels: ReadonlySet<string>, codes: string[]): Inline {
  const { text, hidden } = mask(block, labels);
  const free = new Map<string, number[]>();
  for (let number = codes.length; number > 0; number--) {
    const code = codes[number - 1]!;
    if (!free.has(code)) free.set(code, []);
    free.get(code)!.push(number);
  }
  return text.split(PLACEHOLDER).map((part, at) => {
    if (at % 2 === 0) return fitForXml(part);
    const code = part.startsWith('{') ? hidden[Number(part.slice(1, -1)) - 1]! : part;
    return free.get(code)?.pop() ?? codes.push(code);
  });
}

export function unitsOf(source: Document, translation: Document): TranslationUnit[] {
  const originals = indexById(source.blocks);
  const labels = referenceLabels(source.blocks);
  return translation.blocks.flatMap((block, at) => {
    const original = originals.get(block.id);
    if (!original || !isTranslatable(original)) return [];
    const codes: string[] = [];
    const from = inlineOf(original, labels, codes);
    return { id: `u${at + 1}`, block, source: from, target: inlineOf(block, labels, codes), codes };
  });
}

function placeholdersOf(inline: Inline): string {
  return inline
    .filter((part) => typeof part === 'number')
    .toSorted((a, b) => a - b)
    .join();
}

/** The block's new text; undefined if the translator left it as it was. */
export function returnedText({ block, source, target, codes }: TranslationUnit, returned: Inline): string | undefined {
  if (
    !(isOpen(block) ? [source] : [source, target]).some((inline) => placeholdersOf(inline) === placeholdersOf(returned))
  ) {
    throw new UserError('A placeholder for code or an address is missing, doubled or unknown; put each back once.');
  }
  const textOf = (inline: Inline): string =>
    inline.map((part) => (typeof part === 'number' ? codes[part - 1] : part.normalize())).join('');
  // One space at the end of a line means nothing in Markdown.
  const compared = (inline: Inline): string =>
    textOf(inline)
      .replace(/(?<! ) \n/g, '\n')
      .trim();
  return compared(returned) === compared(target) ? undefined : textOf(returned);
}
