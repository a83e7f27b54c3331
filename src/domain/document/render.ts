import GithubSlugger, { slug } from 'github-slugger';
import type { Token } from 'markdown-it';
import { EXPLICIT_ANCHOR } from './anchors';
import { type Block, toMarkdown } from './document';
import { markdown } from './markdown';
import { inlineText } from './plain-text';
import { isHtmlTag, sanitize, unclosedTags } from './sanitize';

export interface Heading {
  level: number;
  anchor: string;
  text: string;
}

/** Safe HTML whose internal links and local images are still as written; see `resolveReferences`. */
export interface RenderedBody {
  html: string;
  headings: Heading[];
}

/** The one renderer, for the console's preview and the site. Its result depends on the blocks alone. */
export function renderBlocks(blocks: readonly Block[]): RenderedBody {
  const env = {};
  const tokens = markdown.parse(toMarkdown(blocks), env);
  const headings = markHeadings(tokens, blocks);
  let hasRawHtml = false;
  for (const [at, token] of tokens.entries()) {
    if (token.type === 'html_block') hasRawHtml = true;
    if (token.type !== 'inline') continue;
    markListAndQuoteLabels(tokens, at);
    const tags = token.children?.filter(({ type }) => type === 'html_inline') ?? [];
    // "Use a <select> here" names an element.
    const unclosed = unclosedTags(tags.map(({ content }) => content));
    for (const [index, tag] of tags.entries()) {
      if (isHtmlTag(tag.content) && !unclosed.has(index)) hasRawHtml = true;
      else tag.type = 'text';
    }
  }
  const html = markdown.renderer.render(tokens, markdown.options, env);
  // Markdown's own output is escaped already, and sanitizing costs more than rendering.
  return { html: hasRawHtml ? sanitize(html) : html, headings };
}

function markHeadings(tokens: Token[], blocks: readonly Block[]): Heading[] {
  const blockAtLine = new Map<number, Block>();
  let line = 0;
  for (const block of blocks) {
    if (block.kind === 'heading') blockAtLine.set(line, block);
    line += block.text.split('\n').length + 1;
  }
  const slugger = new GithubSlugger();
  for (const { anchor } of blockAtLine.values()) if (anchor) slugger.occurrences[anchor] = 0;

  const headings: Heading[] = [];
  for (const [at, token] of tokens.entries()) {
    // The page's title is its only h1.
    if (token.tag === 'h1') token.tag = 'h2';
    if (token.type !== 'heading_open') continue;
    const children = tokens[at + 1]!.children ?? [];
    const last = children.at(-1);
    const explicit = last?.type === 'text' ? EXPLICIT_ANCHOR.exec(last.content) : null;
    if (last && explicit) last.content = last.content.slice(0, explicit.index).trimEnd();
    const text = inlineText(children).trim();
    const block = blockAtLine.get(token.map?.[0] ?? -1);
    const anchor = block?.anchor ?? explicit?.[1] ?? slugger.slug(text || 'section');
    token.attrSet('id', anchor);
    headings.push({ level: Number(token.tag[1]), anchor, text });

    // A person's translation may link to its own wording of the heading.
    const own = explicit?.[1] ?? slug(text);
    if (block?.by === 'person' && own && own !== anchor && !(own in slugger.occurrences)) {
      slugger.occurrences[own] = 0;
      const Token = token.constructor as new (type: string, tag: string, nesting: 1 | -1) => Token;
      children.unshift(
        Object.assign(new Token('span_open', 'span', 1), { attrs: [['id', own]] }),
        new Token('span_close', 'span', -1),
      );
    }
  }
  return headings;
}

/** GitHub's `- [x] task` and `> [!NOTE]`, which would otherwise show their brackets. */
function markListAndQuoteLabels(tokens: Token[], at: number): void {
  const first = tokens[at]!.children?.[0];
  const container = tokens[at - 2];
  if (first?.type !== 'text' || !first.content.startsWith('[')) return;
  if (container?.type === 'list_item_open') {
    first.content = first.content.replace(/^\[( |x)\] /i, (_, mark: string) => (mark === ' ' ? '☐ ' : '☑ '));
  } else if (container?.type === 'blockquote_open') {
    first.content = first.content.replace(/^\[!(note|tip|important|warning|caution)\] ?/i, (_, label: string) => {
      container.attrSet('class', `callout callout-${label.toLowerCase()}`);
      return '';
    });
  }
}
