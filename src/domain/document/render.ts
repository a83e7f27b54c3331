import GithubSlugger, { slug } from 'github-slugger';
import type { Env, Token } from 'markdown-it';
import { EXPLICIT_ANCHOR } from './anchors';
import { type Block, toMarkdown } from './document';
import { markdown } from './markdown';
import { inlineText } from './plain-text';
import { isHtmlTag, sanitize, unclosedTags } from './sanitize';
import { renderSimpleBlocks, type SimpleBlock } from './simple-blocks';

/** All that rendering reads of a block. */
export type WrittenBlock = Pick<Block, 'kind' | 'text' | 'by' | 'anchor' | 'formerAnchors'>;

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
export function renderBlocks(blocks: readonly WrittenBlock[]): RenderedBody {
  const simple = renderSimpleBlocks(blocks);
  if (simple.includes(undefined)) return parseTheRest(blocks, simple) ?? parseAndRender(blocks);
  const body: RenderedBody = { html: '', headings: [] };
  for (const { html, heading } of simple as SimpleBlock[]) {
    body.html += html;
    if (heading) body.headings.push(heading);
  }
  return body;
}

/** What `renderBlocks` gives, with no short cut. */
export function parseAndRender(blocks: readonly WrittenBlock[]): RenderedBody {
  const env = {};
  return renderTokens(markdown.parse(toMarkdown(blocks), env), env, blocks);
}

/**
 * Parses the text with a rule in place of each run of simple blocks. Undefined where the other blocks may reach beyond
 * themselves: with HTML, with link definitions, or with a fence that is left open and takes a rule in.
 */
function parseTheRest(
  blocks: readonly WrittenBlock[],
  simple: readonly (SimpleBlock | undefined)[],
): RenderedBody | undefined {
  if (blocks.some(({ kind }) => kind === 'html' || kind === 'definition')) return undefined;
  const outline: WrittenBlock[] = [];
  const runs = new Map<number, SimpleBlock[]>();
  let run: SimpleBlock[] | undefined;
  let line = 0;
  for (const [at, block] of blocks.entries()) {
    const rendered = simple[at];
    if (rendered && run) {
      run.push(rendered);
      continue;
    }
    run = rendered && [rendered];
    if (run) runs.set(line, run);
    outline.push(run ? { ...block, kind: 'rule', text: '___' } : block);
    line += linesOf(outline.at(-1)!);
  }
  const env: Env = {};
  const tokens = markdown.parse(toMarkdown(outline), env);
  if (env.references || tokens.some(({ type }) => type === 'html_block')) return undefined;
  const rules = tokens.filter(({ type, map }) => type === 'hr' && runs.has(map![0]));
  if (rules.length < runs.size) return undefined;
  for (const rule of rules) Object.assign(rule, { type: 'simple_blocks', meta: { run: runs.get(rule.map![0]) } });
  return renderTokens(tokens, env, blocks, outline);
}

const linesOf = (block: WrittenBlock): number => block.text.split('\n').length + 1;
const runOf = (token: Token): SimpleBlock[] => (token.meta as { run: SimpleBlock[] }).run;

markdown.renderer.rules.simple_blocks = (tokens, at) =>
  runOf(tokens[at]!).reduce((html, block) => html + block.html, '');

/** `parsed` are the blocks that the tokens were made from. */
function renderTokens(tokens: Token[], env: Env, blocks: readonly WrittenBlock[], parsed = blocks): RenderedBody {
  const headings = markHeadings(tokens, blocks, parsed);
  let hasRawHtml = false;
  for (const [at, token] of tokens.entries()) {
    if (token.type === 'html_block') hasRawHtml = true;
    if (token.type !== 'inline') continue;
    markListAndQuoteLabels(tokens, at);
    const tags = token.children ? rawTags(token.children) : [];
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

const LINE_BREAK = /^<br ?\/?>$/;
const PLAIN_OPENING = /^<(sub|sup|kbd|mark|small|ins|del|[biu])>$/;

/** The writer's own tags, apart from a line break or a bare pair around plain text, which are safe as they are. */
function rawTags(tokens: readonly Token[]): Token[] {
  const tags: Token[] = [];
  for (let at = 0; at < tokens.length; at++) {
    const token = tokens[at]!;
    if (token.type !== 'html_inline' || LINE_BREAK.test(token.content)) continue;
    const name = PLAIN_OPENING.exec(token.content)?.[1];
    const closing = name && tokens[at + 1]?.type === 'text' ? tokens[at + 2] : undefined;
    if (closing?.type === 'html_inline' && closing.content === `</${name}>`) at += 2;
    else tags.push(token);
  }
  return tags;
}

/** The ids that the writer's own HTML puts on the page, as they are written there. */
function writtenIds(tokens: readonly Token[]): Set<string> {
  const ids = new Set<string>();
  for (const { type, content } of tokens.flatMap((token) => token.children ?? token)) {
    if (!type.startsWith('html_') || !/\b(?:id|name)\s*=/i.test(content)) continue;
    for (const [, id] of sanitize(content).matchAll(/<[^<>]* id="([^"]*)"/g)) ids.add(id!);
  }
  return ids;
}

function markHeadings(tokens: Token[], blocks: readonly WrittenBlock[], parsed: readonly WrittenBlock[]): Heading[] {
  const blockAtLine = new Map<number, WrittenBlock>();
  let line = 0;
  for (const block of parsed) {
    if (block.kind === 'heading') blockAtLine.set(line, block);
    line += linesOf(block);
  }
  const slugger = new GithubSlugger();
  for (const { kind, anchor } of blocks) if (kind === 'heading' && anchor) slugger.occurrences[anchor] = 0;

  const headings: Heading[] = [];
  let written: Set<string> | undefined;
  for (const [at, token] of tokens.entries()) {
    if (token.type === 'simple_blocks') for (const { heading } of runOf(token)) if (heading) headings.push(heading);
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
    for (const other of [...(block?.by === 'person' ? [own] : []), ...(block?.formerAnchors ?? [])]) {
      if (!other || other === anchor || other in slugger.occurrences) continue;
      written ??= writtenIds(tokens);
      if (written.has(markdown.utils.escapeHtml(other))) continue;
      slugger.occurrences[other] = 0;
      const Token = token.constructor as new (type: string, tag: string, nesting: 1 | -1) => Token;
      children.unshift(
        Object.assign(new Token('span_open', 'span', 1), { attrs: [['id', other]] }),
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
