import { decodeHTML } from 'entities';
import type { Token } from 'markdown-it';
import { unique } from '@/domain/collections';
import { type Block, isPlainText } from '@/domain/document/document';
import { markdown } from '@/domain/document/markdown';
import { readSyntax } from '@/domain/strings/syntax';

/** Something that a translation must carry over as it is. */
export interface Fixture {
  kind: 'link' | 'image' | 'code' | 'key' | 'placeholder' | 'tag' | 'footnote';
  value: string;
}

export interface Markup {
  /** The words that a reader sees, a line for each paragraph, item or cell. `OBJECT` stands for code and addresses. */
  prose: string;
  fixtures: Fixture[];
  /** The opening tags of the block's elements, in order; an empty cell or item is followed by `empty`. */
  shape: string[];
  /** The text of links and emphasis, where the titles of other works stand. */
  cited: string[];
}

/** A document's `[label]: address` definitions, as the parser keeps them. */
export type Definitions = Parameters<typeof markdown.parse>[1];

const OBJECT = '\uFFFC';

const HAS_MARKUP = /[\\`*_[\]<&{~@\n]|:\/\/|%[\d(sd]/;
const PLACEHOLDER =
  /\{\{[^{}]*\}\}|\{%[^{}]*%\}|\{[#:][^{}\n]*\}|[$%]?\{[\w.]+\}|(?<![\d%])%(?:\d\$|\(\w+\))?[sd]\b|\bID_\d+\b|\[![A-Za-z]+\]|\[\^[^\s[\]]+\]/g;
const HTML_PART =
  /<!--[^]*?(?:-->|$)|<(pre|code|kbd|samp|script|style|svg|math)\b[^<>]*>([^]*?)(?:<\/\1>|$)|<[^<>]*>/gi;
const ADDRESS = /\s(href|src)\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s>]+))/i;

export function readDefinitions(blocks: readonly Block[]): Definitions {
  const definitions = {};
  for (const { kind, text } of blocks) if (kind === 'definition') markdown.parse(text, definitions);
  return definitions;
}

/** Takes a block apart into its words, what must stay as it is, and its structure. */
export function readMarkup(block: Pick<Block, 'kind' | 'text'>, definitions: Definitions): Markup {
  const markup: Markup = { prose: '', fixtures: [], shape: [], cited: [] };
  if (block.kind === 'label') return markup;
  if (block.kind === 'string') addString(markup, block.text);
  else if (isPlainText(block)) addText(markup, block.text);
  else if (block.kind === 'paragraph' && !HAS_MARKUP.test(block.text)) {
    return { prose: block.text.trim(), fixtures: [], shape: ['p'], cited: [] };
  } else if (block.kind === 'definition') {
    const [address] = Object.values(readDefinitions([block as Block]).references ?? {});
    if (address) markup.fixtures.push({ kind: 'link', value: address.href });
  } else {
    // The parser drops a footnote that nothing refers to, so its text is read as a paragraph.
    const text =
      block.kind === 'footnote' ? block.text.replace(/^ *(\[\^[^\]]*\]):/, '$1').replace(/\n {4}/g, '\n') : block.text;
    for (const token of markdown.parse(text, { references: definitions.references })) addBlockToken(markup, token);
  }
  markup.prose = markup.prose.trim();
  return markup;
}

/** Languages differ in how many plural cases they have, so such a string is checked for its placeholders alone. */
function addString(markup: Markup, text: string): void {
  const { words, placeholders, choices } = readSyntax(text);
  markup.fixtures = unique(placeholders).map((value) => ({ kind: 'placeholder', value }));
  if (choices.length === 0) markup.prose = words.map((range) => text.slice(...range)).join(OBJECT);
}

function addBlockToken(markup: Markup, token: Token): void {
  if (token.type === 'inline') {
    if (token.content === '') markup.shape.push('empty');
    addInline(markup, token.children ?? []);
    markup.prose += '\n';
  } else if (token.type === 'fence' || token.type === 'code_block') {
    markup.shape.push('pre');
    markup.fixtures.push({ kind: 'code', value: `${token.info.trim()}\n${token.content}` });
  } else if (token.type === 'html_block') addHtml(markup, token.content);
  else if (token.nesting === 1 && token.tag) markup.shape.push(token.tag);
  else if (token.type === 'bullet_list_close' || token.type === 'ordered_list_close') markup.shape.push('end');
}

function addInline(markup: Markup, tokens: readonly Token[]): void {
  const opened: number[] = [];
  for (const [at, token] of tokens.entries()) {
    const before = tokens[at - 1];
    if (token.nesting === 1) opened.push(markup.prose.length);
    else if (token.nesting === -1) markup.cited.push(markup.prose.slice(opened.pop()));
    if (token.type === 'text') {
      if (before?.type === 'link_open' && before.info === 'auto') markup.prose += OBJECT;
      else if (before?.type === 'html_inline' && /^<(?:code|kbd|samp)\b/i.test(before.content))
        addCode(markup, token.content, before.content);
      else addText(markup, token.content);
    } else if (token.type === 'softbreak' || token.type === 'hardbreak') markup.prose += ' ';
    else if (token.type === 'code_inline') addCode(markup, token.content);
    else if (token.type === 'html_inline') addTag(markup, token.content);
    else if (token.type === 'link_open') markup.fixtures.push({ kind: 'link', value: String(token.attrGet('href')) });
    else if (token.type === 'image') markup.fixtures.push({ kind: 'image', value: String(token.attrGet('src')) });
  }
}

function addCode(markup: Markup, value: string, tag = ''): void {
  markup.fixtures.push({ kind: /^<kbd/i.test(tag) ? 'key' : 'code', value });
  markup.prose += OBJECT;
}

function addText(markup: Markup, text: string): void {
  markup.prose += text.replace(PLACEHOLDER, (value) => {
    markup.fixtures.push({ kind: value.startsWith('[^') ? 'footnote' : 'placeholder', value });
    return /^(?:\[|\{[#:])/.test(value) ? '' : OBJECT;
  });
}

function addTag(markup: Markup, tag: string): void {
  const name = /^<\/?[a-z][a-z\d-]*/i.exec(tag)?.[0].toLowerCase();
  if (!name) return;
  // Where a line breaks depends on the language.
  if (name === '<br' || name === '<wbr') markup.prose += ' ';
  else markup.fixtures.push({ kind: 'tag', value: `${name}>` });
  const [, attribute, ...values] = ADDRESS.exec(tag) ?? [];
  if (attribute) markup.fixtures.push({ kind: attribute === 'src' ? 'image' : 'link', value: values.join('') });
}

function addHtml(markup: Markup, html: string): void {
  const addWords = (text: string): void => addText(markup, decodeHTML(text).replace(/\s+/g, ' '));
  let from = 0;
  for (const part of html.matchAll(HTML_PART)) {
    addWords(html.slice(from, part.index));
    if (part[2] === undefined) addTag(markup, part[0]);
    else addCode(markup, part[2], part[0]);
    if (/^<\/(?:p|li|t[dh]|h\d|div|d[td]|summary)>/i.test(part[0])) markup.prose += '\n';
    from = part.index + part[0].length;
  }
  addWords(html.slice(from));
  markup.prose += '\n';
}
