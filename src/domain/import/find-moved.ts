import { posix } from 'node:path';
import { groupBy, unique } from '@/domain/collections';
import { bodyOf, type Document, titleOf } from '@/domain/document/document';

/** An article whose file is no longer in the folder, as that file was last read. */
export interface GoneFile {
  key: string;
  title: string;
  bodyHashes: string[];
}

/** The share of their text that two files must have in common, with and without a title or name in common too. */
const LEAST_SHARE = { namesakes: 0.5, strangers: 0.9 };
/** A block that stands in more files than this is boilerplate, and finds none of them. */
const MOST_HOLDERS = 20;

/** Pairs new files with the gone ones that they were moved and edited from, the likest first. */
export function findMoved<New extends { key: string; document: Document }, Gone extends GoneFile>(
  files: readonly New[],
  gone: readonly Gone[],
): Map<New, Gone> {
  const holders = groupBy(
    gone.flatMap((old) => unique(old.bodyHashes).map((hash) => ({ hash, old }))),
    ({ hash }) => hash,
  );
  const pairs = files.flatMap((file) => {
    const found = bodyOf(file.document).map(({ hash }) => holders.get(hash) ?? []);
    const candidates = found.flatMap((some) => (some.length > MOST_HOLDERS ? [] : some.map(({ old }) => old)));
    return unique(candidates).flatMap((old) => {
      const isNamesake = old.title === titleOf(file.document) || nameOf(old.key) === nameOf(file.key);
      const share = sharedText(file.document, old);
      return share >= LEAST_SHARE[isNamesake ? 'namesakes' : 'strangers'] ? { file, old, share } : [];
    });
  });
  const [moved, taken] = [new Map<New, Gone>(), new Set<Gone>()];
  for (const { file, old } of pairs.toSorted((a, b) => b.share - a.share)) {
    if (moved.has(file) || taken.has(old)) continue;
    moved.set(file, old);
    taken.add(old);
  }
  return moved;
}

function nameOf(key: string): string {
  return posix.basename(key.replace(/\/(_?index|readme)$/i, ''));
}

/** How much of the new file the old one had, or of the old file's blocks the new one has, whichever is less. */
function sharedText(document: Document, { bodyHashes }: GoneFile): number {
  const [body, known] = [bodyOf(document), new Set(bodyHashes)];
  const shared = body.filter(({ hash }) => known.has(hash));
  const sizeOf = (blocks: typeof body): number => blocks.reduce((sum, { text }) => sum + text.length, 0);
  return Math.min(sizeOf(shared) / sizeOf(body), shared.length / bodyHashes.length);
}
