import { UserError } from '@/domain/errors';
import type { Block, BlockKind } from './document';
import { blockTokens } from './markdown';

export type BlockText = Pick<Block, 'kind' | 'text'>;

export const MAX_DOCUMENT_CHARACTERS = 1_000_000;
const MAX_BLOCKS = 10_000;
const MAX_NESTING = 40;
const MAX_OPEN_TAGS = 5000;

const KINDS: Record<string, BlockKind> = {
  heading_open: 'heading',
  paragraph_open: 'paragraph',
  bullet_list_open: 'list',
  ordered_list_open: 'list',
  table_open: 'table',
  blockquote_open: 'quote',
  html_block: 'html',
  footnote_reference_open: 'footnote',
  fence: 'code',
  code_block: 'code',
  hr: 'rule',
  reference_definition: 'definition',
};

const NO_BREAK_HEADING = /^(#{1,6})[\u00A0\u202F]/m;

/** Many keyboards type `#` with the key that also makes the next space a no-break one. Line ends must be LF. */
export function withHeadingSpaces(text: string): string {
  if (!NO_BREAK_HEADING.test(text)) return text;
  const lines = text.split('\n');
  for (const { type, map } of blockTokens(text)) {
    if (type !== 'paragraph_open' || !map) continue;
    for (let at = map[0]; at < map[1]; at++) lines[at] = lines[at]!.replace(NO_BREAK_HEADING, '$1 ');
  }
  return lines.join('\n');
}

/** Cuts Markdown into its top-level elements, each exactly as it was written. */
export function splitBlocks(source: string): BlockText[] {
  if (source.length > MAX_DOCUMENT_CHARACTERS) {
    throw new UserError('The text is longer than 1,000,000 characters; split it into several articles.');
  }
  // PostgreSQL stores neither NUL nor half a surrogate pair.
  const storable = source.replace(/\r\n?/g, '\n').replace(/[\0\p{Cs}]/gu, '\uFFFD');
  refuseDeepHtml(storable);
  const text = withHeadingSpaces(storable);
  const starts: { kind: BlockKind; line: number }[] = [];
  let lastLine = 0;
  for (const token of blockTokens(text)) {
    if (token.level > MAX_NESTING) throw new UserError('Lists or quotes are nested too deeply; use at most 20 levels.');
    const kind = token.level === 0 && KINDS[token.type];
    // A footnote's token has no position: it begins where the block before it ended.
    if (kind) starts.push({ kind, line: token.map?.[0] ?? lastLine });
    lastLine = Math.max(lastLine, token.map?.[1] ?? 0);
  }
  if (starts.length > MAX_BLOCKS) {
    throw new UserError('The text has more than 10,000 blocks; split it into several articles.');
  }
  const lines = text.split('\n');
  return starts
    .map(({ kind, line }, at) => ({ kind, text: withoutBlankEdges(lines.slice(line, starts[at + 1]?.line)) }))
    .filter((block) => block.text !== '');
}

/** The sanitizer's time grows with the square of the tags that are open at once. */
function refuseDeepHtml(text: string): void {
  let open = 0;
  for (const [, slash] of text.matchAll(/<(\/?)(?!br\b|img\b|hr\b|https?:)[a-z][^<>]*(?<!\/)>/gi)) {
    open = Math.max(0, open + (slash ? -1 : 1));
    if (open > MAX_OPEN_TAGS)
      throw new UserError('More than 5,000 HTML tags are open at once; close them, or split the text.');
  }
}

function withoutBlankEdges(lines: string[]): string {
  const isFilled = (line: string): boolean => /[^ \t]/.test(line);
  return lines.slice(Math.max(0, lines.findIndex(isFilled)), lines.findLastIndex(isFilled) + 1).join('\n');
}
