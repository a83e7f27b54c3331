import { groupBy } from '@/domain/collections';
import type { Adaptation, Block } from '@/domain/document/document';
import { rewriteBlock } from '@/domain/document/make-document';
import { oneLine } from '@/domain/document/plain-text';
import { type BlockRules, checkBlock, type Checked } from './check-block';
import { joinPieces, type Piece } from './pieces';
import type { WireReplies } from './wire';

export interface WrittenPiece {
  piece: Piece;
  text: string;
  adaptations: Adaptation[];
}

export type BlocksReply = WireReplies['source_revision'] & Partial<WireReplies['transcreation']>;

const LONGEST_QUOTE = 300;

/** One verdict per piece. */
export function checkPieces(reply: BlocksReply, pieces: readonly Piece[], rules: BlockRules): Checked<WrittenPiece>[] {
  const answers = groupBy(reply.blocks, ({ n }) => n);
  const declared = groupBy(reply.adaptations ?? [], ({ n }) => n);
  // Numbers that were never asked for mean that the others may have slipped too.
  const hasSlipped = reply.blocks.some(({ n }) => !pieces[n - 1]);
  return pieces.map((piece, at) => {
    const answer = answers.get(at + 1);
    if (hasSlipped) return { problem: 'the reply has blocks that were not asked for' };
    if (answer?.length !== 1) return { problem: 'it must be returned exactly once' };
    const checked = checkBlock(answer[0]!.text, piece, rules);
    if ('problem' in checked) return checked;
    const adaptations = (declared.get(at + 1) ?? [])
      .map(({ kind, from, to }) => ({ kind, from: oneLine(from), to: oneLine(to) }))
      .filter(({ from, to }) => from && to && from !== to && Math.max(from.length, to.length) <= LONGEST_QUOTE);
    return { value: { piece, text: checked.value, adaptations } };
  });
}

/** The model's block for one that was asked for, from its pieces in order. */
export function assembleBlock(written: readonly WrittenPiece[]): Block {
  const block = rewriteBlock(written[0]!.piece.block, joinPieces(written), 'model');
  const adaptations = written.flatMap((part) => part.adaptations);
  return adaptations.length > 0 ? { ...block, adaptations } : block;
}
