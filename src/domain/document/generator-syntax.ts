import type { MarkdownIt, StateBlock, StateCore, Token } from 'markdown-it';

const ATTRIBUTE = /(?:[.#][a-z][\w.:-]*|[\w-]+=(?:"[^"{}]*"|'[^'{}]*'|[\w%.-]+))/.source;
const ATTRIBUTE_LIST = new RegExp(`^\\{:? *${ATTRIBUTE}(?: +${ATTRIBUTE})* *\\}`, 'i');
const TAKES_ATTRIBUTES = new Set(['softbreak', 'image', 'link_close', 'em_close', 'strong_close', 'code_inline']);

const HIGHLIGHT = /^(?:\{%-?|\{\{[<%]) *highlight {1,8}"?([\w+#-]{1,40})[^{}]*\}\}?$/;
const HIGHLIGHT_END = /^(?:\{%-? *endhighlight|\{\{[<%] *\/highlight)[ %>-]*\}\}?$/;
const INDENTED_CALLOUT =
  /^(?:(?:!!!|\?\?\?\+?) +\p{L}[\p{L}-]*(?: \p{L}+)*|===\+?(?= +["“„«]))(?: +["“„«](.*)["”“»])?$/u;

/** What Jekyll, Hugo and MkDocs add to Markdown, where CommonMark would take code for prose or prose for code. */
export function generatorSyntax(parser: MarkdownIt): void {
  parser.block.ruler.after('fence', 'highlight', highlight, { alt: ['paragraph'] });
  parser.block.ruler.after('fence', 'indented_callout', indentedCallout, { alt: ['paragraph'] });
  parser.core.ruler.push('attribute_lists', dropAttributeLists);
}

function lineAt(state: StateBlock, line: number): string {
  return state.src.slice(state.bMarks[line]! + state.tShift[line]!, state.eMarks[line]).trimEnd();
}

/** Code between `{% highlight ruby %}` or `{{< highlight go >}}` and its closing tag. */
function highlight(state: StateBlock, start: number, end: number, silent: boolean): boolean {
  const opening = lineAt(state, start);
  const language = HIGHLIGHT.exec(opening)?.[1];
  if (!language) return false;
  let last = start + 1;
  for (; last < end && !HIGHLIGHT_END.test(lineAt(state, last)); last++) {
    if (HIGHLIGHT.test(lineAt(state, last))) return false;
  }
  if (last === end) return false;
  if (silent) return true;
  state.line = last + 1;
  Object.assign(state.push('fence', 'code', 0), {
    info: language,
    markup: opening,
    content: state.getLines(start + 1, last, state.sCount[start]!, true),
    map: [start, state.line],
  });
  return true;
}

/** MkDocs' `!!! note "Title"`, `??? note` and `=== "Tab"`, whose text is indented under them. */
function indentedCallout(state: StateBlock, start: number, end: number, silent: boolean): boolean {
  const opening = INDENTED_CALLOUT.exec(lineAt(state, start));
  if (!opening) return false;
  const indent = state.sCount[start]! + 4;
  let after = start + 1;
  for (let line = after; line < end && (state.isEmpty(line) || state.sCount[line]! >= indent); line++) {
    if (!state.isEmpty(line)) after = line + 1;
  }
  if (after === start + 1) return false;
  if (silent) return true;

  Object.assign(state.push('blockquote_open', 'blockquote', 1), { attrs: [['class', 'callout']], map: [start, after] });
  const title = opening[1]?.trim();
  if (title) {
    const map = [start, start + 1];
    Object.assign(state.push('paragraph_open', 'p', 1), { map });
    Object.assign(state.push('inline', '', 0), { content: `<strong>${title}</strong>`, children: [], map });
    state.push('paragraph_close', 'p', -1);
  }
  const { blkIndent, lineMax } = state;
  Object.assign(state, { blkIndent: indent, lineMax: after });
  state.md.block.tokenize(state, start + 1, after);
  Object.assign(state, { blkIndent, lineMax, line: after });
  state.push('blockquote_close', 'blockquote', -1);
  return true;
}

/** `{: .notice}` under a block and `{ width="300" }` after an image are meant for a theme, not for readers. */
function dropAttributeLists({ tokens }: StateCore): void {
  for (const { children } of tokens) {
    let before: Token | undefined;
    for (const child of children ?? []) {
      const mayBeList = before ? TAKES_ATTRIBUTES.has(before.type) : child.content.startsWith('{:');
      if (child.type === 'text' && mayBeList) child.content = child.content.replace(ATTRIBUTE_LIST, '');
      before = child;
    }
  }
}
