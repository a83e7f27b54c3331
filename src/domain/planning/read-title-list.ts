/** A bullet or a list's number. "7 ways to…" starts with a number that is part of the title. */
const MARKER = /^(?:[-*•◦▪–—]|\d{1,4}[.)])\s+/;
const QUOTED = /^"((?:[^"]|"")*)"$/;
/** A list's letter or numeral, or a word processor's `o` bullet. */
const LETTER_MARKER = /^\(?(?:\p{LC}|[ivx]+|(?:[ivxl]+|[\d.]+\p{LC})(?=[.)]))[.)]?$/iu;
/** A row's id, such as `T-101`. */
const ROW_ID = /^\p{LC}{1,4}[-_.]?\d[\d.-]*$/u;

/** Of a row, the first cell with words, passing over those that only label it. */
function titleCell(line: string): string {
  const cells = line.split('\t').filter((cell) => /\p{L}/u.test(cell));
  return cells.find((cell) => !LETTER_MARKER.test(cell.trim()) && !ROW_ID.test(cell.trim())) ?? cells.at(-1) ?? line;
}

/** The titles in a pasted list, one a line, as copied from a document or from a spreadsheet's column. */
export function readTitleList(text: string): string[] {
  return text
    .split(/[\r\n\u2028\u2029]+/)
    .map((line) => titleCell(line).trim().replace(MARKER, ''))
    .map((line) => QUOTED.exec(line)?.[1]!.replaceAll('""', '"').trim() ?? line)
    .filter((line) => /[\p{L}\p{N}]/u.test(line));
}
