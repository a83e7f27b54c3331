'use client';

import { useMemo } from 'react';
import { toast } from 'sonner';
import { indexById } from '@/domain/collections';
import { isPlainText } from '@/domain/document/document';
import type { ShownRevision } from '@/server/review/load-workspace';
import type { ShownBlock } from '@/server/review/show-text';
import type { Draft } from './use-draft';

export interface Typing {
  draft?: Draft;
  /** In the draft's order. */
  blocks: ShownBlock[];
  type: (block: ShownBlock, text: string) => void;
  move: (block: ShownBlock, by: number) => void;
  discard: () => void;
  /** For once it is saved. */
  forget: () => void;
}

const movable = (blocks: ShownBlock[]): string[] => blocks.filter((one) => !isPlainText(one)).map(({ id }) => id);

/** Edits to the revision on screen. */
export function useTyping(
  revision: ShownRevision,
  draft: Draft | undefined,
  setDraft: (draft: Draft | undefined) => void,
): Typing {
  const current = draft ?? { revisionId: revision.id, texts: {} };
  const movedTo = draft?.revisionId === revision.id ? draft.order : undefined;
  const blocks = useMemo(() => {
    if (!movedTo) return revision.blocks;
    const byId = indexById(revision.blocks);
    return [...revision.blocks.filter(isPlainText), ...movedTo.map((id) => byId.get(id)!)];
  }, [revision.blocks, movedTo]);

  return {
    draft,
    blocks,
    type(block, text) {
      const { [block.id]: _, ...texts } = current.texts;
      setDraft({ ...current, texts: text === block.text ? texts : { ...texts, [block.id]: text } });
    },
    move(block, by) {
      const order = movable(blocks);
      const at = order.indexOf(block.id);
      if (at < 0 || !order[at + by]) return;
      const moved = order.toSpliced(at, 1).toSpliced(at + by, 0, block.id);
      const isAsSaved = movable(revision.blocks).every((id, place) => id === moved[place]);
      setDraft({ ...current, order: isAsSaved ? undefined : moved });
    },
    discard() {
      if (!draft) return;
      setDraft(undefined);
      toast('Unsaved changes discarded.', { action: { label: 'Undo', onClick: () => setDraft(draft) } });
    },
    forget: () => setDraft(undefined),
  };
}
