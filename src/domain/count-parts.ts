// A parser's time and memory follow the number of tags or values in a text, and not its size. So those are counted first.

const JSON_STRING = /"[^"\\]*(?:\\[^][^"\\]*)*"?/g;

/** Stops looking once it knows. `part` is a global pattern. */
export function hasMoreThan(text: string, most: number, part: RegExp): boolean {
  const matches = text.matchAll(part);
  for (let count = 0; count <= most; count++) if (matches.next().done) return false;
  return true;
}

/** JSON's brackets and commas, without those that are only text. */
export function withoutStrings(json: string): string {
  return json.replace(JSON_STRING, '');
}

export function hasMoreValuesThan(json: string, most: number): boolean {
  return hasMoreThan(withoutStrings(json), most, /[,[{]/g);
}
