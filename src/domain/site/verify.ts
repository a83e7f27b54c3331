import { copyOf } from '@/domain/copy-of';
import { sharedAt, type SharedHtml } from './inserts';
import { fileOf, addressOf, rootFrom } from './paths';
import type { OutputFile } from './site';
import { SITEMAP_LIMITS } from './sitemaps';
import { escape } from './theme/html';
import { OWN_TAGS } from './theme/layout';

// Reads rendered files as a crawler would. Patterns serve in place of a parser, because all of this HTML comes from
// the theme or the sanitizer, which escape every `<` and `"` in text. A body's inserts were checked when they were made.

export interface Fault {
  path: string;
  reason: string;
  pageId?: number;
}

export interface Findings {
  faults: Fault[];
  /** Files that must exist, each with one that refers to it. */
  targets: Map<string, string>;
  /** The pages that sitemaps name. */
  listed: string[];
}

const REFERENCE =
  /<(?:a|img|link rel="(?:stylesheet|icon|alternate" type="[^"]*" title="[^"]*)"|script) (?:class="\w+" )?(?:href|src)="([^"#][^"]*)"/g;
const ELSEWHERE = /^(?:[a-z][a-z\d+.-]*:|\/\/)/i;
const ALTERNATE = /<link rel="alternate" hreflang="([^"]*)" href="([^"]*)"/g;
const LEFTOVER = /\bID_\d+\b|placeholder-image\.\w|\[object Object\]/;

function between(html: string, start: string, end: string): string {
  const from = html.indexOf(start);
  return from < 0 ? '' : html.slice(from + start.length, html.indexOf(end, from + start.length));
}

/** False if a body's HTML can give a page no fault, other than by the links and images that are yet to be resolved. */
export function mayHoldFault(html: string): boolean {
  for (let at = html.indexOf('ID_'); at >= 0; at = html.indexOf('ID_', at + 1)) {
    if (!html.endsWith('<a href="', at)) return true;
  }
  return html.includes('placeholder-image') || html.includes('[object') || html.includes('<h1');
}

/** A placeholder that a reader would see or follow. One in code is the writer's subject. */
function leftoverIn(html: string): string | undefined {
  const story = html.slice(html.lastIndexOf('<article', html.indexOf('<h1')), html.lastIndexOf('</article>'));
  if (!LEFTOVER.test(story)) return undefined;
  const visible = story
    .replace(/<(code|pre)\b[^]*?<\/\1>/g, '')
    .replace(/<[^<>]*>/g, (tag) => ` ${/(?:href|src)="[^"]*"/.exec(tag)?.[0] ?? ''} `);
  return LEFTOVER.exec(visible)?.[0];
}

function jsonLdFault(head: string, isArticle: boolean): string | undefined {
  try {
    const scripts = head.split('<script type="application/ld+json">').slice(1);
    const nodes = scripts.map(
      (script) => JSON.parse(script.slice(0, script.indexOf('</script>'))) as Record<string, unknown>,
    );
    const article = nodes.find((node) => node['@type'] === 'Article');
    const missing = isArticle && ['headline', 'datePublished', 'inLanguage'].find((key) => !article?.[key]);
    return missing ? `Its JSON-LD has no ${missing}.` : undefined;
  } catch {
    return 'Its JSON-LD does not parse.';
  }
}

function pageFault(file: OutputFile, html: string, base: string): string | undefined {
  const head = html.slice(0, html.indexOf('</head>'));
  if (!between(head, '<title>', '</title>').trim()) return 'It has no title.';
  if (!between(head, '<meta name="description" content="', '"').trim()) return 'It has no description.';
  if (between(head, '<link rel="canonical" href="', '"') !== base + addressOf(file.path)) {
    return 'Its canonical address is not its own.';
  }
  if (file.isReframed) return undefined;
  const heading = html.indexOf('<h1');
  if (heading < 0 || html.includes('<h1', heading + 1)) return 'It does not have exactly one main heading.';
  const leftover = file.role === 'article' && leftoverIn(html);
  if (leftover) return `Its text holds the placeholder ${leftover}; remove it, or write it as code.`;
  return jsonLdFault(head, file.role === 'article');
}

function alternatesIn({ inserts }: OutputFile, html: string): string {
  const shared =
    inserts && sharedAt(inserts.shared, html, html.indexOf('\n', html.indexOf('<link rel="canonical"')) + 1);
  if (shared?.startsWith('<link rel="alternate" hreflang')) return shared;
  const first = html.indexOf('<link rel="alternate" hreflang');
  return first < 0 ? '' : html.slice(first, html.indexOf('<link rel="stylesheet"', first));
}

/** Pages that carry one set of alternates must be exactly the pages that it names, each in the language named. */
function hreflangFault(set: string, members: ReadonlyMap<string, string>, base: string): string | undefined {
  const links = Array.from(set.matchAll(ALTERNATE), ([, code, url]) => ({
    code: code!,
    language: url!.startsWith(base) ? members.get(fileOf(url!.slice(base.length))) : undefined,
  }));
  const codes = new Set(links.map(({ code }) => code.toLowerCase()));
  if (codes.size < links.length || !codes.has('x-default')) return 'Its hreflang repeats a code or lacks x-default.';
  const isReciprocal =
    links.length === members.size + 1 &&
    links.every(({ code, language }) => language && (code === 'x-default' || code.startsWith(language.slice(0, 2))));
  return isReciprocal ? undefined : 'Its hreflang is not reciprocal.';
}

/** How many texts of some shared HTML have been read. Each counts as a part of the first page that is checked after it. */
const sharedRead = new WeakMap<SharedHtml, number>();

/** Checks files that include every language version of each page among them: a part or a whole site. */
export function verifyFiles(
  files: readonly OutputFile[],
  baseUrl: string,
  findings: Findings = { faults: [], targets: new Map(), listed: [] },
): Findings {
  const base = escape(baseUrl);
  const sets: { links: string; members: Map<string, string> }[] = [];
  const report = ({ path, pageId }: Pick<OutputFile, 'path' | 'pageId'>, reason: string | undefined): void => {
    if (reason) findings.faults.push({ path, pageId, reason });
  };

  function readSitemap(file: OutputFile, xml: string): void {
    const paths = Array.from(xml.matchAll(/<loc>([^<]*)/g), ([, url]) => fileOf(url!.replace(base, '')));
    if (paths.length === 0 || paths.length > SITEMAP_LIMITS.addresses || xml.length > SITEMAP_LIMITS.bytes) {
      report(file, 'The sitemap is empty or too large.');
    }
    for (const path of paths) findings.targets.set(path, file.path);
    if (file.role === 'sitemap') findings.listed.push(...paths);
  }

  function readLinks(file: OutputFile, html: string, root: string): void {
    REFERENCE.lastIndex = 0;
    for (let match; (match = REFERENCE.exec(html));) {
      const reference = match[1]!;
      if (reference.startsWith(root)) {
        const fragment = reference.indexOf('#', root.length);
        const target = fileOf(reference.slice(root.length, fragment < 0 ? undefined : fragment));
        if (!findings.targets.has(target)) findings.targets.set(copyOf(target), file.path);
      } else if (!ELSEWHERE.test(reference)) report(file, `Its link to ${reference} leads nowhere.`);
    }
  }

  function readPage(file: OutputFile, content: string): void {
    const own = content.slice(0, content.indexOf('</head>')).indexOf(OWN_TAGS.start);
    const html = own < 0 ? content : content.slice(0, own) + content.slice(content.lastIndexOf(OWN_TAGS.end));
    const root = file.path === '404.html' ? base : rootFrom(file.path);
    readLinks(file, html, root);
    const shared = file.inserts?.shared;
    if (shared) {
      for (const text of shared.texts.slice(sharedRead.get(shared))) readLinks(file, text, root);
      sharedRead.set(shared, shared.texts.length);
    }
    if (file.role === 'other') return;
    report(file, pageFault(file, html, base));
    const links = alternatesIn(file, html);
    if (!links) return;
    const set = sets.findLast((known) => known.links === links) ?? sets[sets.push({ links, members: new Map() }) - 1]!;
    set.members.set(file.path, between(html, '<html lang="', '"'));
  }

  for (const file of files) {
    if (typeof file.content !== 'string') continue;
    if (file.path.endsWith('.html')) readPage(file, file.content);
    else if (file.path.startsWith('sitemap')) readSitemap(file, file.content);
  }
  for (const { links, members } of sets) report({ path: [...members.keys()][0]! }, hreflangFault(links, members, base));
  for (const { path } of files) findings.targets.delete(path);
  return findings;
}
