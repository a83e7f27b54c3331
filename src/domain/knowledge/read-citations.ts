import { unique } from '@/domain/collections';
import type { BlockText } from '@/domain/document/split-blocks';
import type { Checked } from '@/domain/writing/check-block';
import type { SourcePassage } from './grounding';

export interface CitingBlock extends BlockText {
  cites: string[];
}

const ID = /SRC_\d+(?:\.\d+)?/g;
const IDS = String.raw`${ID.source}(?:[,;] ?${ID.source})*`;
const MARK = new RegExp(String.raw` ?(?:\[\^?${IDS}\]|\(${IDS}\))`, 'g');

export function withoutCitations(text: string): string {
  return text.replace(MARK, '').trim();
}

/** Takes the marks out of a draft's blocks. One that stands alone, as after a table, belongs to the block before it. */
export function readCitations(blocks: readonly BlockText[], offered: readonly SourcePassage[]): Checked<CitingBlock[]> {
  const read: CitingBlock[] = [];
  for (const block of blocks) {
    const cites = unique(block.text.match(ID) ?? []);
    const stranger = cites.find((id) => !offered.some((passage) => passage.id === id));
    if (stranger) return { problem: `${stranger.slice(0, 20)} was not offered as a source` };
    const text = cites.length > 0 ? withoutCitations(block.text) : block.text;
    if (text.match(ID)) return { problem: 'a citation is not written as [SRC_12.3]' };
    const last = read.at(-1);
    if (text) read.push({ kind: block.kind, text, cites });
    else if (last) last.cites = unique([...last.cites, ...cites]);
  }
  const citesNothing = offered.length > 0 && read.every(({ cites }) => cites.length === 0);
  return citesNothing ? { problem: 'it cites none of its sources' } : { value: read };
}
