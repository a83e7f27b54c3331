const COMMENT = /(?<=^|\s)(?:#|\/\/|--) [^\n]*|\/\*[^]{0,2000}?\*\/|<!--[^]{0,2000}?-->/g;

const wordsOf = (comment: string): string[] => comment.toLowerCase().match(/\p{L}+/gu) ?? [];

/** Whether two pieces of code differ only in comments that were translated. A root prompt's "# apt instal" was not. */
export function differInComments(original: string, written: string): boolean {
  if (original.replace(COMMENT, '#') !== written.replace(COMMENT, '#')) return false;
  const comments = written.match(COMMENT) ?? [];
  return (original.match(COMMENT) ?? []).every((comment, at) => {
    const [words, kept] = [wordsOf(comment), new Set(wordsOf(comments[at] ?? ''))];
    return comment === comments[at] || words.filter((word) => kept.has(word)).length < words.length / 2;
  });
}
