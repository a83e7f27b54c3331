import { slug } from 'github-slugger';
import { markdown } from './markdown';
import type { Heading, WrittenBlock } from './render';
import { renderSimpleInline } from './simple-inline';

// Most blocks use little of Markdown, and are rendered here in a tenth of the parser's time. The parser defines the
// dialect: a block that might come out differently is left to it, and a property test compares the two.

export interface SimpleBlock {
  html: string;
  heading?: Heading;
}

const { escapeHtml } = markdown.utils;

const MAY_OPEN_BLOCK = /^(?:[\s#>+=!?-]|(?:\*|\d+[.)])(?: |$)|$)/;
const LIST_MARKER = /^(?:[-*]|(\d{1,9})\.) /;
const MAY_CONTINUE_LIST = /^(?:\s|(?:[-+*]|\d+[.)])(?:\s|$)|$)/;
const HEADING = /^(#{1,6}) ([^\s#*`[](?:[^*`[]*[^\s#*`[])?)$/;
const FENCE = /^```(\w*)\n([^`\0\r]*\n)```$/;
const DEEPEST_LIST = 3;
const COLUMN = /^ *(:?)-+(:?) *$/;

function line(text: string): string | undefined {
  return MAY_OPEN_BLOCK.test(text) || text.trimEnd() !== text ? undefined : renderSimpleInline(text);
}

/** A list with no blank line, whose items are a line each and may hold such a list. */
function list(lines: readonly string[], depth = 0): string | undefined {
  const [first, start] = LIST_MARKER.exec(lines[0]!) ?? [];
  // Only a list that starts at 1 can follow an item's text directly.
  if (!first || depth > DEEPEST_LIST || (depth > 0 && Number(start ?? 1) !== 1)) return undefined;
  let items = '';
  for (let at = 0; at < lines.length;) {
    const item = lines[at++]!;
    const marker = LIST_MARKER.exec(item)?.[0];
    const html = marker && marker.at(-2) === first.at(-2) && line(item.slice(marker.length));
    if (!html) return undefined;
    const indent = ' '.repeat(marker.length);
    const below: string[] = [];
    while (lines[at]?.startsWith(indent)) below.push(lines[at++]!.slice(indent.length));
    const nested = below.length > 0 ? list(below, depth + 1) : '';
    if (nested === undefined) return undefined;
    items += `<li>${html}${nested && `\n${nested}`}</li>\n`;
  }
  if (start === undefined) return `<ul>\n${items}</ul>\n`;
  return `<ol${Number(start) === 1 ? '' : ` start="${Number(start)}"`}>\n${items}</ol>\n`;
}

function fence(text: string): string | undefined {
  const [, language, code] = FENCE.exec(text) ?? [];
  return code && `<pre><code${language && ` class="language-${language}"`}>${escapeHtml(code)}</code></pre>\n`;
}

function table(text: string): string | undefined {
  const rows = text
    .split('\n')
    .map((row) => (row.startsWith('|') && row.endsWith('|') ? row.slice(1, -1).split('|') : []));
  const styles: string[] = [];
  for (const column of rows.splice(1, 1)[0] ?? []) {
    const [, left, right] = COLUMN.exec(column) ?? [];
    if (left === undefined) return undefined;
    styles.push(left || right ? ` style="text-align:${left && right ? 'center' : left ? 'left' : 'right'}"` : '');
  }
  if (styles.length === 0 || rows.length < 2) return undefined;
  let html = '<table>\n<thead>\n';
  for (const cells of rows) {
    if (cells.length !== styles.length) return undefined;
    const tag = cells === rows[0] ? 'th' : 'td';
    html += '<tr>\n';
    for (let at = 0; at < cells.length; at++) {
      const cell = renderSimpleInline(cells[at]!.trim());
      if (cell === undefined) return undefined;
      html += `<${tag}${styles[at]}>${cell}</${tag}>\n`;
    }
    html += tag === 'th' ? '</tr>\n</thead>\n<tbody>\n' : '</tr>\n';
  }
  return `${html}</tbody>\n</table>\n`;
}

function heading({ text: written, anchor, formerAnchors, by }: WrittenBlock): SimpleBlock | undefined {
  const [, marks, text] = HEADING.exec(written) ?? [];
  const html = text && renderSimpleInline(text);
  // A person's own wording gets a second anchor.
  if (!html || !anchor || formerAnchors || (by === 'person' && slug(text) !== anchor)) return undefined;
  const level = Math.max(2, marks!.length);
  return {
    html: `<h${level} id="${escapeHtml(anchor)}">${html}</h${level}>\n`,
    heading: { level, anchor, text },
  };
}

function prose(text: string): string | undefined {
  const isQuote = text.startsWith('> ');
  const html = line(isQuote ? text.slice(2) : text);
  return html && (isQuote ? `<blockquote>\n<p>${html}</p>\n</blockquote>\n` : `<p>${html}</p>\n`);
}

/** Each block's HTML, or undefined for one that needs the parser. */
export function renderSimpleBlocks(blocks: readonly WrittenBlock[]): (SimpleBlock | undefined)[] {
  const rendered: (SimpleBlock | undefined)[] = [];
  for (let at = 0; at < blocks.length; at++) {
    const block = blocks[at]!;
    const { text } = block;
    let html: string | undefined;
    if (text.includes(':::')) {
      rendered.push(undefined);
      continue;
    }
    if (block.kind === 'heading') {
      rendered.push(heading(block));
      continue;
    }
    if (LIST_MARKER.test(text)) {
      // A list runs on across blank lines.
      const next = blocks[at + 1];
      const standsAlone = (at === 0 || rendered[at - 1]) && !(next && MAY_CONTINUE_LIST.test(next.text));
      html = standsAlone ? list(text.split('\n')) : undefined;
    } else if (text.startsWith('```')) html = fence(text);
    else html = text.startsWith('|') ? table(text) : prose(text);
    rendered.push(html ? { html } : undefined);
  }
  return rendered;
}
