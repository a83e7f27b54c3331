import { groupBy } from '@/domain/collections';
import { withAnchors, withAnchorsOf } from '@/domain/document/anchors';
import { type Block, type Document, isPlainText } from '@/domain/document/document';
import { idSource } from '@/domain/document/make-document';
import { withHeadingSpaces } from '@/domain/document/split-blocks';

/** Each new block's predecessor. */
type Matches = Map<Block, Block>;

const LEAST_LIKENESS = 0.45;
/** Comparing every pair is quadratic; past this many, changed blocks are known by their place alone. */
const MOST_COMPARISONS = 250_000;

/**
 * Gives the blocks of a text that was read or typed anew the ids that they had before, through edits, insertions, moves
 * and deletions. An unchanged block is the earlier block itself, with its author.
 */
export function carryIdentity(previous: Document, next: Document): Document {
  const matches: Matches = new Map();
  for (const step of [matchUnchangedEnds, matchEqualText, matchMendedHeadings, matchSimilarText, matchSamePlace]) {
    step(previous.blocks, next.blocks, matches);
  }
  const newId = idSource(previous.blocks.map((block) => block.id));
  const blocks = next.blocks.map((block): Block => {
    const earlier = matches.get(block);
    // A real draft repeats the demo's title, and must not inherit its mark.
    const replacesDemo = earlier?.demo && block.by !== 'person';
    if (earlier?.hash === block.hash && !replacesDemo) return earlier;
    return withAnchorsOf({ ...block, id: earlier?.id ?? newId(block.hash) }, earlier);
  });
  return { ...previous, blocks };
}

/** `carryIdentity` for a source text, whose anchors follow its own headings. */
export function carrySourceIdentity(previous: Document, next: Document): Document {
  return { blocks: withAnchors(carryIdentity(previous, next).blocks) };
}

function unmatched(previous: Block[], next: Block[], matches: Matches): [Block[], Block[]] {
  const taken = new Set(matches.values());
  return [previous.filter((block) => !taken.has(block)), next.filter((block) => !matches.has(block))];
}

const isSame = (a?: Block, b?: Block): boolean => !!a && !!b && a.kind === b.kind && a.hash === b.hash;

/** First, so that a text that stands twice keeps the right one of its two ids. */
function matchUnchangedEnds(previous: Block[], next: Block[], matches: Matches): void {
  let start = 0;
  for (; next[start] && (isPlainText(next[start]!) || isSame(previous[start], next[start])); start++) {
    matches.set(next[start]!, previous[start]!);
  }
  const shorter = Math.min(previous.length, next.length);
  for (let back = 1; back <= shorter - start && isSame(previous.at(-back), next.at(-back)); back++) {
    matches.set(next.at(-back)!, previous.at(-back)!);
  }
}

function matchByKey(earlier: Block[], later: Block[], keyOf: (block: Block) => string, matches: Matches): void {
  const waiting = groupBy(earlier.toReversed(), keyOf);
  for (const block of later) {
    const match = waiting.get(keyOf(block))?.pop();
    if (match) matches.set(block, match);
  }
}

function matchEqualText(previous: Block[], next: Block[], matches: Matches): void {
  matchByKey(...unmatched(previous, next, matches), (block) => block.kind + block.hash, matches);
}

/** A stored paragraph may be a heading that was typed with a no-break space. */
function matchMendedHeadings(previous: Block[], next: Block[], matches: Matches): void {
  matchByKey(...unmatched(previous, next, matches), (block) => withHeadingSpaces(block.text), matches);
}

/** Words, or single characters in scripts that are written without spaces. */
function wordsOf(block: Block): Set<string> {
  return new Set(
    block.text.toLowerCase().match(/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]|[\p{L}\p{N}]+/gu),
  );
}

function matchSimilarText(previous: Block[], next: Block[], matches: Matches): void {
  const [earlier, later] = unmatched(previous, next, matches);
  if (earlier.length * later.length > MOST_COMPARISONS) return;
  const earlierWords = earlier.map(wordsOf);
  const pairs = later.flatMap((block) => {
    const words = [...wordsOf(block)];
    return earlier.flatMap((candidate, at) => {
      if (candidate.kind !== block.kind) return [];
      const other = earlierWords[at]!;
      const likeness = (2 * words.filter((word) => other.has(word)).length) / (words.length + other.size);
      return likeness >= LEAST_LIKENESS ? { block, candidate, likeness } : [];
    });
  });
  const taken = new Set<Block>();
  for (const { block, candidate } of pairs.toSorted((a, b) => b.likeness - a.likeness)) {
    if (matches.has(block) || taken.has(candidate)) continue;
    matches.set(block, candidate);
    taken.add(candidate);
  }
}

/** A block that was rewritten whole is known by its kind and by the known block before it. */
function matchSamePlace(previous: Block[], next: Block[], matches: Matches): void {
  const taken = new Set(matches.values());
  const places = new Map<Block, string>();
  const mark = (blocks: Block[], knownId: (block: Block) => string | undefined): void => {
    let after = '';
    for (const block of blocks) places.set(block, `${block.kind} ${(after = knownId(block) ?? after)}`);
  };
  mark(previous, (block) => (taken.has(block) ? block.id : undefined));
  mark(next, (block) => matches.get(block)?.id);
  matchByKey(...unmatched(previous, next, matches), (block) => places.get(block)!, matches);
}
