/** A bullet or a list's number. "7 ways to…" starts with a number that is part of the title. */
const MARKER = /^(?:[-*•◦▪–—]|\d{1,4}[.)])\s+/;
const QUOTED = /^"((?:[^"]|"")*)"$/;

/** Of a spreadsheet's row, the first cell with words. */
function titleCell(line: string): string {
  return line.split('\t').find((cell) => /\p{L}/u.test(cell)) ?? line;
}

/** The titles in a pasted list, one a line, as copied from a document or from a spreadsheet's column. */
export function readTitleList(text: string): string[] {
  return text
    .split(/[\r\n\u2028\u2029]+/)
    .map((line) => titleCell(line).trim().replace(MARKER, ''))
    .map((line) => QUOTED.exec(line)?.[1]!.replaceAll('""', '"').trim() ?? line)
    .filter((line) => /[\p{L}\p{N}]/u.test(line));
}
