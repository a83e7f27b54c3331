import type { MarkdownIt, StateCore, Token } from 'markdown-it';

const HOLDS_MARKDOWN = /\smarkdown=["']?(?:1|span|block)|\]\(|\*\*\S|`/;
const HOLDS_CODE = /^\s*<!--|<(?:pre|code|script|style|textarea)\b/i;
const ONLY_TAGS = /^\s*(?:<\/?[a-z][a-z\d-]*(?:\s[^<>]*)?\/?>\s*)+$/i;
const OPENS_CONTAINER = /<(?:div|aside|section|details|blockquote|figure)\b|<\/(?:summary|p|div|h\d)>|<img\b/i;

/** CommonMark leaves an HTML block raw up to the next blank line; Jekyll's and many writers' Markdown goes on inside. */
export function markdownInHtml(parser: MarkdownIt): void {
  parser.core.ruler.after('block', 'markdown_in_html', (state) => {
    const isMixed = (token: Token): boolean =>
      token.type === 'html_block' && HOLDS_MARKDOWN.test(token.content) && !HOLDS_CODE.test(token.content);
    if (state.tokens.some(isMixed)) {
      state.tokens = state.tokens.flatMap((token) => (isMixed(token) ? expand(token.content, state) : token));
    }
  });
}

function expand(html: string, state: StateCore): Token[] {
  const tokens: Token[] = [];
  const push = (type: string, content: string): void => {
    tokens.push(Object.assign(new state.Token(type, '', 0), { content, children: type === 'inline' ? [] : null }));
  };
  let run: string[] = [];
  let takesBlocks = false;
  const flush = (): void => {
    const indent = /^ */.exec(run[0] ?? '')![0].length;
    const text = run.map((line) => line.slice(Math.min(indent, line.search(/\S|$/)))).join('\n');
    if (takesBlocks && !text.startsWith('<')) state.md.block.parse(text, state.md, state.env, tokens);
    else if (text) push('inline', `${text}\n`);
    run = [];
  };
  for (const line of html.trimEnd().split('\n')) {
    if (!ONLY_TAGS.test(line)) {
      run.push(line);
      continue;
    }
    flush();
    push('html_block', `${line}\n`);
    takesBlocks = OPENS_CONTAINER.test(line);
  }
  flush();
  return tokens;
}
