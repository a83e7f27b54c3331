/** A ref for the row that a link names: it is brought to the middle of the window once it is there. */
export function showLinked(row: HTMLElement | null): void {
  row?.scrollIntoView({ block: 'center' });
}
