const MOST_BLOCKS_SHOWN = 200;

/** A text that is not long has every block on the page, where the browser's own search and printing find it. */
export function isLong(text: { blocks: unknown[] } | undefined): boolean {
  return (text?.blocks.length ?? 0) > MOST_BLOCKS_SHOWN;
}
