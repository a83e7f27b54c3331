import type { Block, Document } from '@/domain/document/document';
import type { Echoes } from './read-echoes';
import { type Markup, readDefinitions, readMarkup } from './read-markup';
import { readSentences, type Sentence } from './read-sentences';
import { readWords, type Word } from './read-words';

/** A block as the checks see it. */
export interface Passage extends Markup {
  block: Block;
  /** The block's kind, as its writer meant it. */
  kind: Block['kind'];
  words: Word[];
  sentences: Sentence[];
  /** The length of its prose, in Latin letters. */
  size: number;
  /** Kept here by `readEchoes`: a WeakMap of every translated block would keep the garbage collector busy. */
  echoes?: Echoes;
}

/** Works something out once for each object, so that a source is read once for all its translations. */
export function once<Key extends object, Rest extends unknown[], Value>(
  work: (key: Key, ...rest: Rest) => Value,
): (key: Key, ...rest: Rest) => Value {
  const known = new WeakMap<Key, Value>();
  return (key, ...rest) => {
    if (!known.has(key)) known.set(key, work(key, ...rest));
    return known.get(key)!;
  };
}

/** Combining marks and invisible characters. */
const UNUSUAL = /[\u0300-\u036F\u00AD\u200B\u2060\uFEFF\u1160-\u11FF]|[\u3099\u309A]/;
/** "1939. aasta …" and "1. Mai …" begin with an ordinal, though Markdown takes each for a list of one item. */
const ORDINAL_OPENING = /^\d+\. (?![^]*\n[ \t]*(?:\d+[.)] |[-*+] |\n))/;

function toPassage(block: Block, kind: Block['kind'], { prose: written, fixtures, shape, cited }: Markup): Passage {
  const prose = UNUSUAL.test(written) ? written.normalize().replace(/[\u00AD\u200B\u2060\uFEFF]/g, '') : written;
  const { words, size } = readWords(prose);
  const sentences = readSentences(prose, words, size);
  return { block, kind, prose, fixtures, shape, cited, words, size, sentences, echoes: undefined };
}

export function readDocument(document: Document): Passage[] {
  const definitions = readDefinitions(document.blocks);
  // Once optimized, `map` makes another kind of array, and V8 would compile every check again.
  return Array.from(document.blocks, (block) => {
    const isOrdinal = block.kind === 'list' && ORDINAL_OPENING.test(block.text);
    const meant = isOrdinal ? ({ kind: 'paragraph', text: block.text.replace('.', '\\.') } as const) : block;
    return toPassage(block, meant.kind, readMarkup(meant, definitions));
  });
}

export const readSource = once(readDocument);

/** Several blocks as one, which goes by the first one's name. */
export function joinPassages(passages: readonly Passage[]): Passage {
  if (passages.length === 1) return passages[0]!;
  return toPassage(passages[0]!.block, passages[0]!.kind, {
    prose: passages.map((passage) => passage.prose).join('\n'),
    fixtures: passages.flatMap((passage) => passage.fixtures),
    shape: passages[0]!.shape,
    cited: passages.flatMap((passage) => passage.cited),
  });
}

export function totalSize(parts: readonly { size: number }[]): number {
  return parts.reduce((sum, part) => sum + part.size, 0);
}
