/** V8 keeps a whole text for as long as a piece of it lives. */
export function copyOf(piece: string): string {
  return Buffer.from(piece).toString();
}
