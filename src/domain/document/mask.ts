import { maskString } from '@/domain/strings/syntax';
import { type Block, isPlainText } from './document';
import { blockTokens, markdown } from './markdown';

/** Text as a model sees it: `{1}` stands for `hidden[0]`, and so on. Internal links such as `(ID_845)` stay. */
export interface Masked {
  text: string;
  hidden: string[];
}

const HIDDEN = new RegExp(
  [
    /(?<escaped>\\[^\n{])/,
    // Code ends with its paragraph or list item, so a stray backtick pairs with none beyond.
    /(?<!`)(?<ticks>`+)(?!`)(?:(?!\n[ \t>]*(?:\n|(?:[-*+]|\d{1,9}[.)]) ))[^])*?(?<!`)\k<ticks>(?!`)/,
    // The keyword of a callout, as MkDocs, Docusaurus and VitePress write it.
    /(?<=(?:^|\n)[ \t]{0,40})(?:(?:!!!|\?\?\?\+?) {1,4}[a-z-]+|===\+?(?= ")|:::+(?: ?[a-z][a-z-]*)?)/,
    /<!--[^]*?(?:-->|$)/,
    // Inside a sentence, one that is never closed is only a tag.
    /(?:(?<=^\s{0,8})|(?=<(?<closed>pre|code|kbd|samp|script|style|svg|math)\b[^]{0,20000}?<\/\k<closed>>))<(?<element>pre|code|kbd|samp|script|style|svg|math)\b[^<>]*>[^]*?(?:<\/\k<element>>|$)/,
    /\{\{[^{}]*\}\}|\{%[^{}]*%\}|\{ ?[#:][^{}\n]*\}|(?<=\))\{[^{}\n]*\}|\{[\w.]+\}/,
    /<\/?[a-z][^<>]*>/,
    /(?<=\]\([ \t]{0,8})(?!ID_\d+\))(?:<[^<>\n]*>|(?:[^\s()\\]|\\.|\([^\s()]*\))+)/,
    /\[\^[^\s[\]]+\]:?|\[![a-z]+\]/,
    /(?<=\])\[[^[\]\n]+\](?!\()/,
    /\[(?<label>[^[\]\n]+)\](?:\[\]|(?![([]))/,
    /\b(?:https?:\/\/|www\.)(?:[^\s<>()[\]]|\([^\s<>()]*\))*(?:[^\s<>()[\].,;:!?'"*_]|\([^\s<>()]*\))/,
    /(?<![\w.+-])[\w.+-]+@[\w-]+(?:\.[\w-]+)+/,
  ]
    .map((pattern) => pattern.source)
    .join('|'),
  'gi',
);

/** Every match of `HIDDEN` holds or follows one of these, and most prose has none. */
const MAY_HIDE = /[`\\<{[\]@]|!!!|\?\?\?|===|:::|:\/\/|www\./i;

export const MASK_MARK = /\{(\d+)\}/g;
const VERBATIM_KINDS = new Set<Block['kind']>(['code', 'rule', 'definition', 'label']);

/** The labels that a document's `[label]: address` lines define. */
export function referenceLabels(blocks: readonly Block[]): Set<string> {
  const definitions = blocks.filter((block) => block.kind === 'definition');
  return new Set(
    definitions.map(({ text }) => markdown.utils.normalizeReference(/\[([^\]]*)\]/.exec(text)?.[1] ?? '')),
  );
}

/**
 * Hides code, addresses, HTML tags and placeholders. With `labels`, a short reference link such as `[docs]` gains its
 * label as a hidden second part, so that it still resolves once its words are translated.
 */
export function mask(block: Pick<Block, 'kind' | 'text'>, labels: ReadonlySet<string> = new Set()): Masked {
  if (block.kind === 'string') return maskString(block.text);
  const hidden: string[] = [];
  const hide = (part: string): string => `{${hidden.push(part)}}`;
  const hideInline = (text: string): string => {
    if (!MAY_HIDE.test(text)) return text;
    return text.replace(HIDDEN, (match: string, ...rest: unknown[]) => {
      const { escaped, label } = rest.at(-1) as Record<string, string | undefined>;
      if (escaped) return match;
      if (label === undefined) return hide(match);
      const words = `[${hideInline(label)}]`;
      const isLink = labels.has(markdown.utils.normalizeReference(label));
      return words + (isLink ? hide(`[${label}]`) : match.slice(label.length + 2));
    });
  };

  let text = '';
  let from = 0;
  for (const [start, end] of codeRanges(block)) {
    text += hideInline(block.text.slice(from, start)) + hide(block.text.slice(start, end));
    from = end;
  }
  return { text: text + hideInline(block.text.slice(from)), hidden };
}

/** Where code blocks stand inside a list, a quote or a footnote. */
function codeRanges(block: Pick<Block, 'kind' | 'text'>): [start: number, end: number][] {
  if (VERBATIM_KINDS.has(block.kind)) return [[0, block.text.length]];
  if (isPlainText(block) || !/```|~~~| {4}|\t/.test(block.text)) return [];
  const lines = block.text.split('\n');
  const offsets = [0];
  for (const line of lines) offsets.push(offsets.at(-1)! + line.length + 1);
  return blockTokens(block.text)
    .filter((token) => token.type === 'fence' || token.type === 'code_block')
    .map((token) => {
      const [first, last] = token.map!;
      const column = lines[first]!.indexOf(token.markup || token.content.trimStart().split('\n', 1)[0]!);
      return [offsets[first]! + Math.max(0, column), offsets[last]! - 1];
    });
}

/** Puts back what was hidden. Undefined unless each mark is there exactly once. */
export function unmask(text: string, hidden: readonly string[]): string | undefined {
  const marks = [...text.matchAll(MASK_MARK)].map((match) => Number(match[1]));
  const isWhole =
    marks.length === hidden.length && marks.toSorted((a, b) => a - b).every((mark, at) => mark === at + 1);
  return isWhole ? text.replace(MASK_MARK, (_, mark: string) => hidden[Number(mark) - 1]!) : undefined;
}

/** Whether a block has words to translate; any other is copied as it is. */
export function isTranslatable(block: Pick<Block, 'kind' | 'text'>): boolean {
  if (VERBATIM_KINDS.has(block.kind)) return false;
  return /^[#*\-\d.> ]*\p{L}+ /u.test(block.text) || /\p{L}/u.test(mask(block).text);
}
