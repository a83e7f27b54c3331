import { Parser } from 'htmlparser2';
import { UserError } from '@/domain/errors';
import { addressKey, resolveAddress, siteOf } from '@/domain/sources/address';
import { parseDate } from '@/domain/sources/parse-date';
import type { Listing } from './listing';

/** Sitemaps of archive pages, as WordPress and its plug-ins name them. */
const OF_ARCHIVES = /(?:taxonomies|users)[-&][^/]*$|(?:category|tag|author)-sitemap[^/]*$/;

/** The protocol allows 50,000 addresses, which some sites overstep. */
const MOST_RECORDS = 500_000;
const DEEPEST = 20;

export function isSitemap(xml: string): boolean {
  return /<(\w+:)?(urlset|sitemapindex)[\s>]/.test(xml.slice(0, 4000));
}

/** A sitemap or an index of them, newest first. It speaks for its own site alone, and a home page is no article. */
export function readSitemap(xml: string, url: string): Listing {
  if (!isSitemap(xml)) throw new UserError(`${url} is not a sitemap; check the address, or add the site itself.`);
  const records: Record<string, string>[] = [];
  const path: string[] = [];
  new Parser(
    {
      onopentagname(name) {
        if (path.push(name.replace(/^\w+:/, '')) === 2) records.push({ kind: path[1]! });
        if (path.length > DEEPEST) throw new UserError(`${url} is nested too deeply for a sitemap; check the address.`);
        if (records.length > MOST_RECORDS) {
          throw new UserError(`${url} lists more than 500,000 addresses; choose a smaller sitemap, or a feed.`);
        }
      },
      ontext(text) {
        // Images and videos have a `loc` of their own, one level further down.
        const field = path.length === 3 || path[2] === 'news' ? path.at(-1)! : undefined;
        if (field) records.at(-1)![field] = (records.at(-1)![field] ?? '') + text;
      },
      onclosetag: () => void path.pop(),
    },
    { xmlMode: true },
  ).end(xml);

  const listing: Listing = { entries: [], next: [] };
  const site = siteOf(url);
  const byChange = (a: (typeof records)[0], b: typeof a): number => (b.lastmod ?? '').localeCompare(a.lastmod ?? '');
  for (const { kind, loc, lastmod, publication_date } of records.toSorted(byChange)) {
    const address = resolveAddress(loc?.trim(), url);
    if (!address || addressKey(address) === site || !`.${siteOf(address)}`.endsWith(`.${site}`)) continue;
    if (kind === 'url') {
      listing.entries.push({ url: address, version: lastmod?.trim(), publishedAt: parseDate(publication_date) });
    } else if (!OF_ARCHIVES.test(address)) listing.next.push(address);
  }
  return listing;
}
