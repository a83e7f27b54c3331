import { type Block, type Document, isPlainText } from '@/domain/document/document';
import { MASK_MARK } from '@/domain/document/mask';
import { wordingOf } from '@/domain/glossary/term';
import { termsIn } from '@/domain/glossary/terms-in';
import { legendOf } from '@/domain/strings/syntax';
import { maskBlock, maskCompactly, type Piece } from './pieces';
import { type HouseStyle, makePrompt, marketOf, nameLanguage, type Prompt } from './prompt';
import type { RevisionTask, TranscreationTask } from './tasks';
import { countTokens, expansion } from './tokens';
import type { AskedBlock, WireBlock, WireReplies, WireTerm } from './wire';

export const TOKENS_AROUND_A_BLOCK = 5;
const TOKENS_AROUND_A_REPLY = 8;
const CONTEXT_CHARACTERS = 200;
const WORDS_AROUND_A_CHANGE = 3;
const FIRST_BODY_BLOCK = 2;
const NO_LABELS = new Set<string>();

/** Text that is only there to be read, so its marks stand for nothing. */
function readOnly(block: Block): string {
  return maskBlock(block, NO_LABELS).text.replace(MASK_MARK, '…');
}

/** Masks another version of a piece with the piece's own marks. */
function maskLike(piece: Piece, text: string): string {
  const other = maskCompactly({ kind: piece.kind, text }, piece.labels);
  const unused: (string | undefined)[] = [...piece.masked.hidden];
  return other.text.replace(MASK_MARK, (_, mark: string) => {
    const at = unused.indexOf(other.hidden[Number(mark) - 1]);
    if (at < 0) return '…';
    unused[at] = undefined;
    return `{${at + 1}}`;
  });
}

/** The stretch of `before` that differs from `after`. */
function changedPassage(before: string, after: string): string | undefined {
  if (before === after) return undefined;
  const [old, now] = [before.split(' '), after.split(' ')];
  const shortest = Math.min(old.length, now.length);
  let start = 0;
  while (start < shortest && old[start] === now[start]) start++;
  let end = 0;
  while (end < shortest - start && old.at(-1 - end) === now.at(-1 - end)) end++;
  const [from, to] = [Math.max(0, start - WORDS_AROUND_A_CHANGE), old.length - end + WORDS_AROUND_A_CHANGE];
  return `${from > 0 ? '…' : ''}${old.slice(from, to).join(' ')}${to < old.length ? '…' : ''}`;
}

function asked(piece: Piece, n: number): AskedBlock {
  const { kind, masked, previous, feedback } = piece;
  return {
    n,
    role: isPlainText(piece) ? kind : undefined,
    ...(kind === 'string' && { key: piece.block.id, marks: legendOf(masked.hidden) }),
    text: masked.text,
    previous: previous && maskLike(piece, previous.text),
    was: previous?.sourceText && changedPassage(maskLike(piece, previous.sourceText), masked.text),
    // A finding may quote an address or code.
    feedback: feedback ? maskLike({ ...piece, kind: 'paragraph' }, feedback) : undefined,
  };
}

/** The pieces, numbered from 1, with the title and the near end of each neighbour that is not asked for. */
function layOut(
  document: Document,
  pieces: readonly Piece[],
  kept?: ReadonlyMap<string, Block>,
): { title?: string; blocks: WireBlock[] } {
  const context = (position: number, side: 'before' | 'after'): WireBlock[] => {
    const block = position >= FIRST_BODY_BLOCK ? document.blocks[position] : undefined;
    const text = block ? readOnly(kept?.get(block.id) ?? block) : '';
    if (!/\p{L}/u.test(text)) return [];
    if (text.length <= CONTEXT_CHARACTERS) return [{ context: text }];
    const end = side === 'before' ? `…${text.slice(-CONTEXT_CHARACTERS)}` : `${text.slice(0, CONTEXT_CHARACTERS)}…`;
    return [{ context: end.replace(/\p{Cs}/gu, '') }];
  };
  const blocks = pieces.flatMap((piece, at) => {
    const before = pieces[at - 1]?.position ?? -Infinity;
    const after = pieces[at + 1]?.position ?? Infinity;
    return [
      // A lone block between two pieces has been given already, after the first.
      ...(piece.position - before > 2 ? context(piece.position - 1, 'before') : []),
      asked(piece, at + 1),
      ...(after - piece.position > 1 ? context(piece.position + 1, 'after') : []),
    ];
  });
  return { title: pieces[0]?.position === 0 ? undefined : readOnly(document.blocks[0]!), blocks };
}

export function textTokens(pieces: readonly Piece[]): number {
  return pieces.reduce((sum, { masked }) => sum + countTokens(masked.text), 0);
}

function replyTokens(pieces: readonly Piece[], growth: number): number {
  return TOKENS_AROUND_A_REPLY + pieces.length * TOKENS_AROUND_A_BLOCK + textTokens(pieces) * growth;
}

function glossaryFor({ glossary, language }: TranscreationTask, pieces: readonly Piece[]): WireTerm[] | undefined {
  if (glossary.length === 0) return undefined;
  const terms = termsIn(glossary, pieces.map(({ masked }) => masked.text).join('\n')).flatMap((entry) => {
    const { term, note } = entry;
    const use = wordingOf(entry, language.code);
    return use || note ? { term, use: use || undefined, note: note || undefined } : [];
  });
  return terms.length > 0 ? terms : undefined;
}

/** The article comes before the market, so that its languages share as long a prefix as they can. */
export function transcreationPrompt(
  house: HouseStyle,
  task: TranscreationTask,
  pieces: readonly Piece[],
  retry?: string,
): Prompt<WireReplies['transcreation']> {
  const request = {
    from: nameLanguage(house.language.code),
    ...layOut(task.source, pieces, task.kept),
    market: marketOf(task.language),
    glossary: glossaryFor(task, pieces),
    retry,
  };
  const tokens = replyTokens(pieces, expansion(house.language.code, task.language.code));
  return makePrompt(house, 'transcreation', request, tokens);
}

export function revisionPrompt(
  house: HouseStyle,
  { document, sources = [] }: Omit<RevisionTask, 'requests'>,
  pieces: readonly Piece[],
  retry?: string,
): Prompt<WireReplies['source_revision']> {
  const request = {
    market: marketOf(house.language),
    ...layOut(document, pieces),
    sources: sources.length > 0 ? sources : undefined,
    retry,
  };
  return makePrompt(house, 'source_revision', request, replyTokens(pieces, 1));
}
