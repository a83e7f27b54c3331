import { diffArrays } from 'diff';

/** A run of text that both versions share, or that only one has. */
export interface Run {
  text: string;
  change?: 'added' | 'removed';
}

/** Knows the words of Chinese, Japanese and Thai too, which have no spaces between them. */
const WORDS = new Intl.Segmenter('en', { granularity: 'word' });
/** The comparison is quadratic in this, and a text with more changes reads better as replaced whole. */
const MOST_CHANGES = 600;
/** The segmenter is quadratic in a string's length, so it gets short pieces that end at a space where there is one. */
const PIECE = /[^]{1,400}(?:\s|$)|[^]{1,400}/gu;

function wordsOf(text: string): string[] {
  return (text.match(PIECE) ?? []).flatMap((piece) => Array.from(WORDS.segment(piece), ({ segment }) => segment));
}

export function wordDiff(before: string, after: string): Run[] {
  const parts = diffArrays(wordsOf(before), wordsOf(after), { maxEditLength: MOST_CHANGES }) ?? [
    { value: [before], removed: true, added: false },
    { value: [after], removed: false, added: true },
  ];
  const runs: Run[] = [];
  let [removed, added] = ['', ''];
  const flush = (): void => {
    if (removed) runs.push({ text: removed, change: 'removed' });
    if (added) runs.push({ text: added, change: 'added' });
    removed = added = '';
  };
  for (const [at, part] of parts.entries()) {
    const text = part.value.join('');
    // A space that two changed words happen to share would cut one reworded phrase into many.
    const isGap = text === ' ' && at > 0 && at < parts.length - 1 && !part.added && !part.removed;
    if (part.removed || isGap) removed += text;
    if (part.added || isGap) added += text;
    if (part.added || part.removed || isGap) continue;
    flush();
    runs.push({ text });
  }
  flush();
  return runs;
}
