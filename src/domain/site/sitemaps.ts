import type { OutputFile } from './site';
import { each, escape } from './theme/html';

export const SITEMAP_LIMITS = { addresses: 50_000, bytes: 50_000_000 };

export interface SitemapEntry {
  address: string;
  modifiedAt?: string;
  /** From `hreflangLinks`. */
  alternates?: string;
}

const DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>\n';
const NAMESPACE = 'xmlns="http://www.sitemaps.org/schemas/sitemap/0.9"';
const OPENING = `${DECLARATION}<urlset ${NAMESPACE} xmlns:xhtml="http://www.w3.org/1999/xhtml">\n`;
const CLOSING = '</urlset>\n';

/** As many files as the limits ask for. They stand at the root, since a sitemap speaks only for what is below it. */
export function sitemaps(baseUrl: string, name: string, entries: readonly SitemapEntry[]): OutputFile[] {
  const base = escape(baseUrl);
  const files: string[][] = [];
  let room = 0;
  for (const { address, modifiedAt, alternates = '' } of entries) {
    const url = `<url><loc>${base}${address}</loc>${modifiedAt ? `<lastmod>${modifiedAt}</lastmod>` : ''}\n${alternates}</url>\n`;
    // Addresses are ASCII, so a character is a byte.
    if (url.length > room || files.at(-1)!.length === SITEMAP_LIMITS.addresses) {
      files.push([]);
      room = SITEMAP_LIMITS.bytes - OPENING.length - CLOSING.length;
    }
    files.at(-1)!.push(url);
    room -= url.length;
  }
  return files.map((urls, at) => ({
    path: `sitemap-${name}${at > 0 ? `-${at + 1}` : ''}.xml`,
    role: 'sitemap',
    content: OPENING + urls.join('') + CLOSING,
  }));
}

export function sitemapIndex(baseUrl: string, paths: readonly string[]): OutputFile {
  const entries = each(paths, (path) => `<sitemap><loc>${escape(baseUrl)}${path}</loc></sitemap>\n`);
  const content = `${DECLARATION}<sitemapindex ${NAMESPACE}>\n${entries}</sitemapindex>\n`;
  return { path: 'sitemap.xml', role: 'other', content };
}
