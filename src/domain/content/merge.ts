import { groupBy, indexById } from '@/domain/collections';
import { withAnchors } from '@/domain/document/anchors';
import { type Block, type Document, isDerived } from '@/domain/document/document';
import { addConflict, holdsPersonsText, withConflicts } from './conflicts';

/**
 * Compares three ways, block by block: `mine` was made from `base`, and `head` is what the page has become meanwhile.
 * A block that both changed becomes a conflict, and an edit outweighs a deletion. Nobody wins by being last.
 */
export function mergeDocuments(base: Pick<Document, 'blocks'>, head: Document, mine: Document, now: string): Document {
  const [bases, heads, mines] = [indexById(base.blocks), indexById(head.blocks), indexById(mine.blocks)];
  const orphans = indexById(head.orphans ?? []);
  const isAligned = head.blocks[0]!.sourceHash !== undefined && !mine.unaligned;
  const blocks: Block[] = [];
  for (const id of mergeOrder(base.blocks, head.blocks, mine.blocks)) {
    // An aligned translation has no place for a block that its source has dropped.
    const isOrphan = isAligned && !heads.has(id) && (bases.has(id) || orphans.has(id));
    const block = mergeBlock(bases.get(id), heads.get(id) ?? orphans.get(id), mines.get(id), now);
    if (block && isOrphan) orphans.set(id, block);
    else if (block) blocks.push(block);
  }
  return { ...head, blocks, ...(orphans.size > 0 && { orphans: [...orphans.values()] }) };
}

/** `mergeDocuments` for a source text, whose anchors follow its own headings. */
export function mergeSources(base: Document, head: Document, mine: Document, now: string): Document {
  return { blocks: withAnchors(mergeDocuments(base, head, mine, now).blocks) };
}

function mergeBlock(
  base: Block | undefined,
  head: Block | undefined,
  mine: Block | undefined,
  now: string,
): Block | undefined {
  if (mine?.hash === base?.hash || mine?.hash === head?.hash) return head;
  // A deletion must not take a rival text with it.
  if (!mine) return head?.hash === base?.hash && !head?.conflicts ? undefined : head;
  if (!head) return mine;
  // A description that was only derived gives way to any other.
  if (head.hash === base?.hash || (isDerived(head) && !isDerived(mine))) {
    const open = head.conflicts?.filter(
      ({ cause, proposal }) => cause !== 'source' || proposal.sourceHash !== mine.sourceHash,
    );
    return withConflicts(mine, open);
  }
  if (isDerived(mine) || (mine.by === 'forge' && holdsPersonsText(head))) return head;
  return addConflict(head, { cause: 'edit', base: base?.text ?? '', proposal: mine, at: now });
}

/** The order of the side that moved blocks, with the other side's own blocks after the ones that they followed. */
function mergeOrder(base: Block[], head: Block[], mine: Block[]): string[] {
  const [baseIds, headIds, mineIds] = [base, head, mine].map((blocks) => blocks.map(({ id }) => id)) as [
    string[],
    string[],
    string[],
  ];
  const shared = (ids: string[], other: Set<string>): string => ids.filter((id) => other.has(id)).join();
  const iMoved = shared(mineIds, new Set(baseIds)) !== shared(baseIds, new Set(mineIds));
  const [leading, following] = iMoved ? [mineIds, headIds] : [headIds, mineIds];
  const placed = new Set(leading);
  let after = '';
  const extras = groupBy(following, (id) => (placed.has(id) ? void (after = id) : after));
  return leading.flatMap((id) => [id, ...(extras.get(id) ?? [])]);
}
