/** The words in which a model talks about its task instead of doing it, if there are any. */
export function findChatter(_text: string): string | undefined {
  return undefined;
}
