import { bitOf, readWords } from '../reading/read-words';

const STRING_OR_COMMENT =
  /"[^"\n]*"|'[^'\n]*'|(?<=^|\s)(?:(?:#|\/\/|--) [^\n]*|\/\*\s[^]{0,2000}?\*\/|<!--[^]{0,2000}?-->)/g;

/** "# Start it" and "# start the server" are comments, but "# systemctl start nginx" follows a root prompt. */
function isProse(comment: string, language: string): boolean {
  const { words } = readWords(comment);
  const isSentence = /^[^\p{L}"']{1,9} \p{Lu}\p{Ll}+(?: |$)/u.test(comment);
  const hasSmallWord = words.some(
    ({ listedIn, start, end }) => listedIn & bitOf(language) && end - start > 1 && comment[start - 1] === ' ',
  );
  return !/^["']/.test(comment) && (isSentence || (words.length > 2 && hasSmallWord));
}

/** Whether two pieces of code differ only in comments that say something in the source's `language`. */
export function differInComments(original: string, written: string, language: string): boolean {
  if (original.replace(STRING_OR_COMMENT, '#') !== written.replace(STRING_OR_COMMENT, '#')) return false;
  const parts = written.match(STRING_OR_COMMENT) ?? [];
  return (original.match(STRING_OR_COMMENT) ?? []).every(
    (part, at) => part === parts[at] || (isProse(part, language) && parts[at]?.startsWith(part.slice(0, 2))),
  );
}
