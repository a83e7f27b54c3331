import { type Entry, isInRange, type Listing } from '@/domain/listings/listing';
import { readFeed } from '@/domain/listings/read-feed';
import { readHtmlListing } from '@/domain/listings/read-html-listing';
import { readSitemap } from '@/domain/listings/read-sitemap';
import { categoriesAddress, findCategoryId, postsAddress, readWordPress } from '@/domain/listings/read-wordpress';
import { addressKey, resolveAddress } from '@/domain/sources/address';
import type { CrawlRange, Site } from '@/domain/sources/config';
import { refuseGarbled } from '@/domain/sources/decode-page';
import { type Crawler, requireOk, type Validators, type Visit, visit } from './visit';

/** How far a crawl has come through a source's listing pages. */
export interface Frontier {
  /** Null before the first step. */
  ahead: { url: string; page: number }[] | null;
  visited: string[];
  /** Asks for the most recently changed pages first, where the site can do that. */
  byChange?: boolean;
  /** The entries of the last page, to notice a site that answers every page number alike. */
  lastKeys?: string;
}

export const NEW_FRONTIER: Frontier = { ahead: null, visited: [] };

export interface Discovery {
  title?: string;
  entries: Entry[];
  /** How many the page listed, wanted or not. */
  listed: number;
  isUnchanged: boolean;
  validators?: Validators;
  frontier: Frontier;
  /** The frontier if this page's successors are not worth reading. */
  shortened: Frontier;
}

const MAX_LISTING_BYTES = 20_000_000;
/** The protocol's own limit. */
const MAX_SITEMAP_BYTES = 52_500_000;

function numberedPage({ url, config }: Site, page: number): string | undefined {
  if (config.kind !== 'html' || !config.pageTemplate) return undefined;
  return page === 1 ? url : resolveAddress(config.pageTemplate.replaceAll('{page}', String(page)), url);
}

async function firstPages(
  crawler: Crawler,
  site: Site,
  range: CrawlRange,
  byChange?: boolean,
): Promise<NonNullable<Frontier['ahead']>> {
  const { config } = site;
  const page = range.firstPage ?? 1;
  if (config.kind !== 'wordpress') {
    const numbered = numberedPage(site, page);
    return [numbered ? { url: numbered, page } : { url: site.url, page: 1 }];
  }
  const api = config.apiUrl ?? `${site.url.replace(/\/?([?#].*)?$/, '')}/wp-json/`;
  const category = range.category ?? config.category;
  let categoryId: number | undefined;
  if (category) {
    const terms = await visit(crawler, categoriesAddress(api, category), config);
    requireOk(terms);
    categoryId = findCategoryId(terms.text, category, terms.url);
  }
  const types = config.postTypes.filter((type) => !category || type !== 'pages');
  return types.map((type) => ({ url: postsAddress(api, type, range, { categoryId, byChange }), page }));
}

function readListing(site: Site, reply: Visit, page: number): Listing {
  const { config } = site;
  const { text, url, status } = reply;
  // Past its last page WordPress answers 400, and other sites 404.
  const isPastEnd =
    config.kind === 'wordpress' ? status === 400 && text.includes('invalid_page_number') : status === 404;
  if (status === 304 || (isPastEnd && page > 1)) return { entries: [], next: [] };
  requireOk(reply);
  if (config.kind === 'sitemap') return readSitemap(text, url);
  if (config.kind === 'feed') {
    refuseGarbled(text, url);
    return readFeed(text, url, config);
  }
  if (config.kind === 'html') {
    const listing = readHtmlListing(text, url, config.selectors);
    const numbered = listing.entries.length > 0 && numberedPage(site, page + 1);
    return numbered ? { ...listing, next: [numbered] } : listing;
  }
  const entries = readWordPress(text, url);
  const next = new URL(url);
  next.searchParams.set('page', String(page + 1));
  // A page may be short or empty before the last, and proxies drop the header.
  const total = reply.headers.get('x-wp-totalpages');
  return { entries, next: (total ? page < Number(total) : entries.length > 0) ? [next.href] : [] };
}

/** Reads the next listing page of any kind of source. The crawl is over when nothing lies ahead. */
export async function discover(
  crawler: Crawler,
  site: Site,
  range: CrawlRange,
  before: Frontier,
  validators?: Validators | null,
): Promise<Discovery> {
  const { config } = site;
  if (!before.ahead) {
    const started = { ...before, ahead: await firstPages(crawler, site, range, before.byChange) };
    // Finding a category took this step's turn at the host.
    if (config.kind !== 'wordpress' || !(range.category ?? config.category)) {
      return discover(crawler, site, range, started, validators);
    }
    return { entries: [], listed: 0, isUnchanged: false, frontier: started, shortened: started };
  }
  const [{ url, page }, ...rest] = before.ahead as [{ url: string; page: number }];
  const maxBytes = config.kind === 'sitemap' ? MAX_SITEMAP_BYTES : MAX_LISTING_BYTES;
  const reply = await visit(crawler, url, { ...config, maxBytes, validators });
  const listing = readListing(site, reply, page);

  const visited = [...before.visited, url];
  const lastKeys = listing.entries
    .slice(0, 20)
    .map((entry) => addressKey(entry.url))
    .join(' ');
  const isRepeat = lastKeys !== '' && lastKeys === before.lastKeys;
  const seen = new Set([...visited, ...before.ahead.map((one) => one.url)]);
  const successors = listing.next
    .filter((next) => !isRepeat && !seen.has(next))
    .map((next, at) => ({ url: next, page: page + 1 + at }))
    .filter((next) => next.page <= (range.lastPage ?? Infinity));
  const frontierOf = (ahead: NonNullable<Frontier['ahead']>): Frontier => ({
    ahead: ahead.slice(0, Math.max(0, config.maxPages - visited.length)),
    visited,
    lastKeys,
  });

  const category = config.kind === 'feed' ? (range.category ?? config.category) : undefined;
  const isWanted = (entry: Entry): boolean =>
    page >= (range.firstPage ?? 1) &&
    entry.url.includes(config.include ?? '') &&
    isInRange(entry, { ...range, category });
  const frontier = frontierOf([...rest, ...successors]);
  return {
    title: listing.title,
    entries: listing.entries.filter(isWanted),
    listed: listing.entries.length,
    isUnchanged: reply.status === 304,
    // An index of sitemaps may stay the same while they change.
    validators:
      config.kind === 'feed' || config.kind === 'html' || (config.kind === 'sitemap' && listing.next.length === 0)
        ? reply.validators
        : undefined,
    frontier,
    shortened: config.kind === 'sitemap' ? frontier : frontierOf(rest),
  };
}
