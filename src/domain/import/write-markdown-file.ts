import { groupBy } from '@/domain/collections';
import { EXPLICIT_ANCHOR } from '@/domain/document/anchors';
import { bodyOf, descriptionOf, type Document, titleOf } from '@/domain/document/document';
import { type BlockText, splitBlocks, withHeadingSpaces } from '@/domain/document/split-blocks';
import { readFrontMatter } from './front-matter';
import { findOpening, TEMPLATE_LINK, parseMarkdownFile, withPlainLinks } from './parse-markdown-file';
import { setField } from './set-field';

export interface MarkdownTarget {
  path: string;
  language: string;
  fallbackTitle: string;
  /** The file as it is; missing for a new translation, which takes its front matter from `source`. */
  current?: string;
  source: string;
}

/** In a copy, these would claim the source's own address. */
const ADDRESS_FIELDS = ['url', 'permalink', 'aliases', 'redirect_from'];
const LANGUAGE_FIELDS = ['lang', 'language', 'locale'];

/** A file that says what `document` says. Unchanged blocks, the space between them and other fields stay as they were. */
export function writeMarkdownFile(document: Document, target: MarkdownTarget): string {
  const template = target.current ?? target.source;
  const text = template.replace(/\r\n?/g, '\n');
  const { fields, body } = readFrontMatter(text, target.path);
  const before = parseMarkdownFile(text, target.path, target.fallbackTitle).document;
  const old = splitBlocks(body);
  const title = titleOf(document);
  const isRetitled = title !== titleOf(before);

  const blocks: BlockText[] = bodyOf(document);
  const { at, opening } = findOpening(old);
  const opensWithTitle = opening === titleOf(before);
  if (opensWithTitle) blocks.splice(at, 0, isRetitled ? heading(title, old[at]!) : withPlainLinks(old[at]!));

  const changes = new Map<string, string | undefined>();
  if (isRetitled && (fields.title || !opensWithTitle)) changes.set('title', title);
  const description = descriptionOf(document);
  const isSpeltOut = document.blocks[1]!.by !== 'forge' || !!fields.description;
  if (isSpeltOut && (!fields.description || description !== descriptionOf(before))) {
    changes.set('description', description);
  }
  if (target.current === undefined) {
    for (const name of ADDRESS_FIELDS.filter((one) => one in fields)) changes.set(name, undefined);
    for (const name of LANGUAGE_FIELDS.filter((one) => one in fields)) changes.set(name, target.language);
  }

  const front = text.slice(0, text.length - body.length);
  const written = writeFront(front, changes) + writeBody(withHeadingSpaces(body), old, blocks, target.source + text);
  return template.includes('\r\n') ? written.replaceAll('\n', '\r\n') : written;
}

function heading(title: string, old: BlockText): BlockText {
  const anchor = EXPLICIT_ANCHOR.exec(old.text)?.[0];
  return { kind: 'heading', text: `# ${title.replace(/[\\`*_[\]<#]/g, '\\$&')}${anchor ? ` ${anchor}` : ''}` };
}

function writeFront(front: string, changes: ReadonlyMap<string, string | undefined>): string {
  if (changes.size === 0) return front;
  const [, open = '---\n', lines = '', close = '---\n\n'] = /^(\s*\S{3}.*\n)([^]*\n)?(.*)$/.exec(front) ?? [];
  const isToml = open.includes('+');
  return open + [...changes].reduce((header, [name, value]) => setField(header, isToml, name, value), lines) + close;
}

function writeBody(body: string, old: readonly BlockText[], blocks: readonly BlockText[], known: string): string {
  let end = 0;
  const gaps = old.map(({ text }) => {
    const gap = body.slice(end, body.indexOf(text, end));
    end += gap.length + text.length;
    return gap;
  });
  const places = groupBy([...old.keys()].toReversed(), (at) => withPlainLinks(old[at]!).text);
  const refs = new Map(Array.from(known.matchAll(TEMPLATE_LINK), ([written, address]) => [`](${address})`, written]));
  const isSameShape = old.length === blocks.length && old.every(({ kind }, at) => kind === blocks[at]!.kind);

  let previous: number | undefined;
  const parts = blocks.map(({ kind, text }, at) => {
    const place = places.get(text)?.pop();
    const follows = place !== undefined && previous === place - 1;
    previous = place;
    const gap = at === 0 || isSameShape ? (gaps[at] ?? '\n') : follows ? gaps[place] : '\n\n';
    if (place !== undefined) return gap + old[place]!.text;
    return gap + (kind === 'code' ? text : text.replace(/\]\([^()\n]*\)/g, (link) => refs.get(link) ?? link));
  });
  return parts.join('') + (body.slice(end) || (old.length > 0 ? '' : '\n'));
}
