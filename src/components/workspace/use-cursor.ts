'use client';

import { useState } from 'react';
import { flushSync } from 'react-dom';
import type { ShownBlock } from '@/server/review/show-text';

export interface Cursor {
  block: ShownBlock;
  /** The block's place in the list. */
  at: number;
  isEditing: boolean;
  /** Follows the focus. */
  point: (blockId: string) => void;
  /** Moves the focus to a block, which ends editing. */
  go: (block: ShownBlock | undefined) => void;
  step: (by: number) => void;
  /** Goes to the next block of which `matches` holds, starting over at the end. */
  seek: (matches: (block: ShownBlock) => boolean) => void;
  edit: (blockId: string) => void;
}

export const rowIdOf = (blockId: string): string => `block-${blockId}`;
const rowOf = ({ id }: ShownBlock): HTMLElement | null => document.getElementById(rowIdOf(id));

/** The block that the keyboard works on. */
export function useCursor(blocks: ShownBlock[]): Cursor {
  const [blockId, point] = useState(() => blocks.find(({ conflict }) => conflict)?.id);
  const [editedId, setEditedId] = useState<string>();
  const at = Math.max(
    0,
    blocks.findIndex(({ id }) => id === blockId),
  );

  function go(block: ShownBlock | undefined): void {
    if (!block) return;
    point(block.id);
    setEditedId(undefined);
    // In a long text, a row that is out of view is on the page only once the cursor is on it.
    if (!rowOf(block)) flushSync(() => point(block.id));
    const row = rowOf(block);
    row?.focus({ preventScroll: true });
    row?.scrollIntoView({ block: 'nearest' });
  }

  return {
    block: blocks[at]!,
    at,
    isEditing: editedId === blocks[at]!.id,
    point,
    go,
    step: (by) => go(blocks[at + by]),
    seek: (matches) => go([...blocks.slice(at + 1), ...blocks.slice(0, at + 1)].find(matches)),
    edit(id) {
      point(id);
      setEditedId(id);
    },
  };
}
