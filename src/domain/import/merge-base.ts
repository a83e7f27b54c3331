import { indexById } from '@/domain/collections';
import { type Block, bodyOf, type Document, isDerived, isStringFile } from '@/domain/document/document';
import { splitBlocks, withHeadingSpaces } from '@/domain/document/split-blocks';
import { sha256 } from '@/domain/hash';
import { keysOf } from '@/domain/strings/merge-string-file';

/** Whether a file says what a revision says. A description that neither spells out does not count. */
export function holdsRevision(file: Document, revision: Document): boolean {
  if (isStringFile(file)) {
    const [inFile, known] = [keysOf(file), keysOf(revision)];
    return (
      bodyOf(revision).every(({ id }) => inFile.has(id)) &&
      bodyOf(file).every(({ id, hash }) => known.get(id)?.hash === hash)
    );
  }
  return (
    file.blocks.length === revision.blocks.length &&
    file.blocks.every(
      (block, at) => block.hash === revision.blocks[at]!.hash || [block, revision.blocks[at]!].every(isDerived),
    )
  );
}

/** `holdsRevision` for writing, where a stored paragraph may be a heading that was typed with a no-break space. */
export function readsAsRevision(file: Document, revision: Document): boolean {
  const blocks = revision.blocks.flatMap((block) =>
    block.kind === 'paragraph' && withHeadingSpaces(block.text) !== block.text
      ? splitBlocks(block.text).map((part) => ({ ...block, ...part, hash: sha256(part.text) }))
      : block,
  );
  return holdsRevision(file, { blocks });
}

/**
 * The base of a merge for a file that has taken some of a revision which Forge offered to the repository: those blocks
 * are no change by the file's writer. Undefined if it has taken none.
 */
export function withOfferedBlocks(file: Document, base: Document | undefined, offer: Document): Document | undefined {
  const identity = ({ kind, id, hash }: Block): string => (kind === 'string' ? id + hash : hash);
  const inFile = new Set(file.blocks.map(identity));
  const before = indexById(base?.blocks ?? []);
  const isTaken = (block: Block): boolean => inFile.has(identity(block)) && before.get(block.id)?.hash !== block.hash;
  if (!offer.blocks.some((block) => block.by !== 'forge' && isTaken(block))) return undefined;
  if (isStringFile(file)) {
    return { ...base, blocks: [...new Map([...before, ...indexById(offer.blocks.filter(isTaken))]).values()] };
  }
  // A person's block that the file lacks gets a base that nothing equals, so that a rival to it becomes a conflict.
  const unseen = (block: Block): Block => (block.by === 'person' ? { ...block, text: '', hash: '' } : block);
  return {
    ...offer,
    blocks: offer.blocks.map((block) => (isTaken(block) ? block : (before.get(block.id) ?? unseen(block)))),
  };
}
