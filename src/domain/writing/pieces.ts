import { LRUCache } from 'lru-cache';
import { indexById } from '@/domain/collections';
import type { Block, Document } from '@/domain/document/document';
import { blockTokens } from '@/domain/document/markdown';
import { mask, type Masked, referenceLabels } from '@/domain/document/mask';
import type { BlockText } from '@/domain/document/split-blocks';
import type { BlockRequest } from './tasks';

/** What is asked for under one number: a block, or some rows of a long table or list. */
export interface Piece extends BlockText, Omit<BlockRequest, 'blockId'> {
  block: Block;
  /** The block's place in its document. */
  position: number;
  masked: Masked;
  labels: ReadonlySet<string>;
  /** Set on all but a block's first piece: the line breaks that came before it. */
  gap?: string;
}

/** About 2,000 words. The reply fits the output limit of small models, even in a language that takes twice the tokens. */
const REQUEST_CHARACTERS = 13_000;
const CHARACTERS_AROUND_A_BLOCK = 20;
const TABLE_HEAD_LINES = 2;

const masks = new LRUCache<string, Masked>({
  maxSize: 2_000_000,
  sizeCalculation: ({ text, hidden }) => hidden.reduce((sum, part) => sum + part.length, text.length + 200),
});

/** Also drops the padding that lines a table's columns up, which can be half its tokens. */
export function maskCompactly(block: BlockText, labels: ReadonlySet<string>): Masked {
  const masked = mask(block, labels);
  if (block.kind !== 'table') return masked;
  const [head, rule = '', ...rows] = masked.text.replace(/ {2,}/g, ' ').split('\n');
  return { ...masked, text: [head, rule.replace(/-{4,}/g, '---'), ...rows].join('\n') };
}

/** A block is masked once for all its languages. */
export function maskBlock(block: Block, labels: ReadonlySet<string>): Masked {
  // A string's plural forms differ from language to language.
  if (block.kind === 'string' || (labels.size > 0 && block.text.includes('['))) return maskCompactly(block, labels);
  const key = block.kind + block.hash;
  let masked = masks.get(key);
  if (!masked) masks.set(key, (masked = maskCompactly(block, labels)));
  return masked;
}

/** The requested blocks in the document's order. */
export function piecesOf(document: Document, requests: readonly BlockRequest[]): Piece[] {
  const labels = referenceLabels(document.blocks);
  const wanted = indexById(requests.map((request) => ({ id: request.blockId, request })));
  return document.blocks.flatMap((block, position) => {
    const request = wanted.get(block.id)?.request;
    if (!request) return [];
    const { kind, text } = block;
    const { previous, feedback } = request;
    return { kind, text, block, position, labels, masked: maskBlock(block, labels), previous, feedback };
  });
}

function halves({ kind, text }: BlockText): { rows: number; texts: [string, string]; gap: string } | undefined {
  if (kind !== 'table' && kind !== 'list') return undefined;
  const starts = blockTokens(text)
    .filter(({ type, level }) => (kind === 'list' ? type === 'list_item_open' && level === 1 : type === 'tr_open'))
    .map((token) => token.map![0])
    .slice(kind === 'table' ? 1 : 0);
  if (starts.length < 2) return undefined;
  const lines = text.split('\n');
  const middle = starts[starts.length >> 1]!;
  const head = kind === 'table' ? lines.slice(0, TABLE_HEAD_LINES) : [];
  return {
    rows: starts.length,
    texts: [lines.slice(0, middle).join('\n').trimEnd(), [...head, ...lines.slice(middle)].join('\n')],
    gap: lines[middle - 1]!.trim() ? '\n' : '\n\n',
  };
}

/** Cuts a table or a list in two between rows; each half of a table has the head. */
export function splitPiece(piece: Piece): Piece[] | undefined {
  const cut = halves(piece);
  if (!cut) return undefined;
  const previous = piece.previous && halves({ kind: piece.kind, text: piece.previous.text });
  return cut.texts.map((text, at) => ({
    ...piece,
    text,
    masked: maskCompactly({ kind: piece.kind, text }, piece.labels),
    previous: previous?.rows === cut.rows ? { text: previous.texts[at]! } : undefined,
    gap: at === 0 ? piece.gap : cut.gap,
  }));
}

/** One block's text from what was written for its pieces. */
export function joinPieces(written: readonly { piece: Piece; text: string }[]): string {
  const bullet = /^[-*+](?= )/.exec(written[0]!.text)?.[0];
  const continued = ({ piece, text }: (typeof written)[number]): string => {
    if (piece.kind === 'table') return text.split('\n').slice(TABLE_HEAD_LINES).join('\n');
    // Another bullet would start another list.
    return bullet ? text.replace(/^[-*+](?= )/gm, bullet) : text;
  };
  return written.map((part) => (part.piece.gap ? part.piece.gap + continued(part) : part.text)).join('');
}

function sizeOf(piece: Piece): number {
  return piece.masked.text.length + CHARACTERS_AROUND_A_BLOCK;
}

function fitted(piece: Piece): Piece[] {
  return (sizeOf(piece) > REQUEST_CHARACTERS && splitPiece(piece)?.flatMap(fitted)) || [piece];
}

/** Groups pieces into as few requests as they fit. */
export function packPieces(pieces: readonly Piece[]): Piece[][] {
  const parts: Piece[][] = [];
  let room = 0;
  for (const piece of pieces.flatMap(fitted)) {
    if (sizeOf(piece) > room) {
      parts.push([]);
      room = REQUEST_CHARACTERS;
    }
    parts.at(-1)!.push(piece);
    room -= sizeOf(piece);
  }
  return parts;
}
