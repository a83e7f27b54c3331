import { indexById } from '@/domain/collections';
import type { Block, Document } from '@/domain/document/document';

/** What an import changed: files, and the keys or blocks in them. */
export interface Tally {
  files: number;
  added: number;
  updated: number;
  archived: number;
  conflicts: number;
}

export function emptyTally(): Tally {
  return { files: 0, added: 0, updated: 0, archived: 0, conflicts: 0 };
}

export function countChange(tally: Tally, file: Document, lastRead: Document | undefined, merged: Document): void {
  const written = (document?: Document): Block[] => document?.blocks.filter(({ by }) => by !== 'forge') ?? [];
  const [before, after] = [indexById(lastRead?.blocks ?? []), indexById(file.blocks)];
  tally.files += 1;
  for (const { id, hash } of written(file)) {
    if (!before.has(id)) tally.added += 1;
    else if (before.get(id)!.hash !== hash) tally.updated += 1;
  }
  tally.archived += written(lastRead).filter(({ id }) => !after.has(id)).length;
  tally.conflicts += merged.blocks.filter((block) => block.conflicts).length;
}
