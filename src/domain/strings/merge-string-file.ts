import { indexById } from '@/domain/collections';
import { rendering } from '@/domain/content/align';
import { mergeDocuments } from '@/domain/content/merge';
import type { FileChange, MergedFile } from '@/domain/content/merge-file';
import { type Block, bodyOf, type Document } from '@/domain/document/document';

/** A string file's keys by id, the archived ones included. */
export function keysOf(document: Document | undefined): Map<string, Block> {
  return indexById(document ? [...(document.orphans ?? []), ...bodyOf(document)] : []);
}

/**
 * Merges a string file into its page, key by key. A key that leaves the source file is archived. One that leaves a
 * translation only counts as untranslated there, so the page keeps its text.
 */
export function mergeStringFile(source: Document | undefined, change: FileChange, now: string): MergedFile {
  const { file, lastRead, head } = change;
  const labels = file.blocks.slice(0, 2);
  const originals = indexById(bodyOf(source ?? file));
  // In a source, a key that returns starts afresh.
  const [before, heads] = [lastRead, head].map((known) => keysOf(source ? known : known && { blocks: known.blocks }));
  const read = bodyOf(file).map((block) => {
    const [earlier, original] = [before!.get(block.id), originals.get(block.id)];
    if (earlier?.hash === block.hash) return earlier;
    return source && original ? rendering(block, original) : block;
  });

  const changed = read.filter((block) => block !== before!.get(block.id) || !heads!.has(block.id));
  const rivals = changed.flatMap(({ id }) => heads!.get(id) ?? []);
  // New wording in the file replaces the model's, and never another person's.
  const bases = rivals.flatMap((rival) => (rival.by === 'person' ? (before!.get(rival.id) ?? []) : rival));
  const labelled = (keys: Block[]): Document => ({ blocks: [...labels, ...keys] });
  const merged = mergeDocuments(labelled(bases), labelled(rivals), labelled(changed), now);

  function arrange(keys: Map<string, Block>, staying: readonly Block[] = []): Document {
    const placed = new Set([...originals.keys(), ...staying.map(({ id }) => id)]);
    const orphans = [...keys.values()].filter(({ id, kind }) => kind === 'string' && !placed.has(id));
    const blocks = [...labels, ...[...placed].flatMap((id) => keys.get(id) ?? [])];
    return orphans.length > 0 ? { blocks, orphans } : { blocks };
  }
  return {
    file: arrange(indexById(read)),
    // A translation drops a key when it follows the approved source, not before.
    merged: arrange(new Map([...keysOf(head), ...indexById(merged.blocks)]), source && head && bodyOf(head)),
  };
}
