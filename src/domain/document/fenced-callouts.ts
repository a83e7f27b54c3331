import type { MarkdownIt, StateCore, Token } from 'markdown-it';

const KEYWORDS = 'note|tip|info|important|success|warning|caution|danger|details|code-group';
const OPENING = new RegExp(`^ *:{3,} ?(?:${KEYWORDS})(?:\\[(.*)\\]| +([^{].*))?(?: *\\{[^{}]*\\})? *$`, 'i');
const CLOSING = /^ *:{3,} *$/;

/**
 * `:::tip Title` … `:::`, as Docusaurus, VitePress and Starlight write a callout. It is only rendered as one: what stands
 * between the marks stays blocks of its own, so that each is translated by itself.
 */
export function fencedCallouts(parser: MarkdownIt): void {
  parser.core.ruler.after('block', 'fenced_callouts', (state) => {
    if (state.src.includes(':::')) state.tokens = wrapCallouts(state);
  });
}

function wrapCallouts(state: StateCore): Token[] {
  const tokens: Token[] = [];
  let open = 0;
  /** Closing marks that ran on from a list or a quote, and wait for its end. */
  let due = 0;
  const push = (type: string, tag: string, nesting: 1 | 0 | -1, more?: Partial<Token>): void => {
    tokens.push(Object.assign(new state.Token(type, tag, nesting), { block: true }, more));
  };
  const close = (): void => push('blockquote_close', 'blockquote', -1);
  function paragraph(lines: string[]): void {
    if (lines.length === 0) return;
    push('paragraph_open', 'p', 1);
    push('inline', '', 0, { content: lines.splice(0).join('\n').trim(), children: [] });
    push('paragraph_close', 'p', -1);
  }
  function splitAtMarks(text: string): void {
    const lines: string[] = [];
    for (const line of text.split('\n')) {
      const opening = OPENING.exec(line);
      if (!opening && !(open > 0 && CLOSING.test(line))) {
        lines.push(line);
        continue;
      }
      paragraph(lines);
      open += opening ? 1 : -1;
      if (opening) push('blockquote_open', 'blockquote', 1, { attrs: [['class', 'callout']] });
      else close();
      const title = (opening?.[1] ?? opening?.[2])?.trim();
      if (title) paragraph([`<strong>${title}</strong>`]);
    }
    paragraph(lines);
  }

  for (let at = 0; at < state.tokens.length; at++) {
    const [token, next] = [state.tokens[at]!, state.tokens[at + 1]];
    if (token.type === 'paragraph_open' && token.level === 0 && next!.content.includes(':::')) {
      splitAtMarks(next!.content);
      at += 2;
      continue;
    }
    if (token.type === 'inline' && open > due) {
      const lastLine = token.content.lastIndexOf('\n');
      if (CLOSING.test(token.content.slice(lastLine + 1))) {
        token.content = token.content.slice(0, Math.max(0, lastLine));
        due++;
      }
    }
    tokens.push(token);
    for (; due > 0 && token.level === 0; due--, open--) close();
  }
  for (; open > 0; open--) close();
  return tokens;
}
