import { indexById } from '@/domain/collections';
import { type Block, type Document, hasSameOrder } from '@/domain/document/document';
import { alignTranslation, rendering } from './align';
import { carryIdentity, carrySourceIdentity } from './carry-identity';
import { holdsPersonsText } from './conflicts';
import { mergeDocuments, mergeSources } from './merge';

export interface FileChange {
  /** The file as it is now, and as it was last read. */
  file: Document;
  lastRead?: Document;
  head?: Document;
}

export interface MergedFile {
  /** The file with its blocks' ids: the base of the next merge. */
  file: Document;
  merged: Document;
}

export function mergeSourceFile({ file, lastRead, head }: FileChange, now: string): MergedFile {
  if (!lastRead || !head) return { file, merged: file };
  const known = carrySourceIdentity(lastRead, file);
  return { file: known, merged: mergeSources(lastRead, head, known, now) };
}

/** Merges a person's translation file into its page. It replaces the model's text, and never another person's. */
export function mergeTranslationFile(source: Document, change: FileChange, now: string): MergedFile {
  const { lastRead, head } = change;
  const file = identify(source, change);
  if (!head) return { file, merged: file };
  const { stale: _, ...current } = head;

  if (lastRead && !!lastRead.unaligned === !!file.unaligned && !!head.unaligned === !!file.unaligned) {
    const merged = mergeDocuments({ blocks: withModelTextAsBase(lastRead, head, file) }, current, file, now);
    return { file, merged: file.unaligned ? { ...merged, unaligned: true } : merged };
  }
  const fromFile = new Set(lastRead?.blocks.map((block) => block.hash));
  const isTyped = (block: Block): boolean =>
    holdsPersonsText(block) && (!fromFile.has(block.hash) || !!block.conflicts);
  if (!file.unaligned && !head.unaligned) {
    return {
      file,
      merged: mergeDocuments({ blocks: head.blocks.filter((block) => !isTyped(block)) }, current, file, now),
    };
  }
  // The two have no blocks in common to compare, so what was typed in the console is set aside and shown.
  const orphans = [
    ...(head.orphans ?? []),
    ...head.blocks.filter(isTyped).map((block) => ({ ...block, id: `${block.id}@${now}` })),
  ];
  return { file, merged: orphans.length > 0 ? { ...file, orphans } : file };
}

/** Where the file has new wording for a block that the model wrote meanwhile, that is no conflict: the file wins. */
function withModelTextAsBase(lastRead: Document, head: Document, file: Document): Block[] {
  const [base, files] = [indexById(lastRead.blocks), indexById(file.blocks)];
  for (const block of head.blocks) {
    const isReworded = files.has(block.id) && files.get(block.id)!.hash !== base.get(block.id)?.hash;
    if (isReworded && block.by !== 'person') base.set(block.id, block);
  }
  return [...base.values()];
}

function identify(source: Document, { file, lastRead }: FileChange): Document {
  const aligned = alignTranslation(source, file);
  if (!lastRead) return aligned;
  const carried = carryIdentity(lastRead, file);
  if (lastRead.unaligned) return aligned.unaligned ? alignTranslation(source, carried) : aligned;

  const earlier = indexById(lastRead.blocks);
  // A file that was only reworded stays aligned, even if its source has gained or lost blocks since.
  const known = hasSameOrder(carried, lastRead) ? carried : aligned;
  if (known.unaligned) return known;
  const sources = indexById(source.blocks);
  return {
    blocks: known.blocks.map((block) => {
      const [before, original] = [earlier.get(block.id), sources.get(block.id)];
      // An unchanged block still renders the source that it rendered before.
      if (before?.hash === block.hash) return before;
      return original ? rendering(block, original) : { ...block, sourceHash: before?.sourceHash };
    }),
  };
}
