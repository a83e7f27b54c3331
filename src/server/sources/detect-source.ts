import { isUserError } from '@/domain/errors';
import { all, parseHtml } from '@/domain/extraction/parse-html';
import { readFacts } from '@/domain/extraction/page-facts';
import { isSitemap } from '@/domain/listings/read-sitemap';
import { addressKey, resolveAddress, siteOf } from '@/domain/sources/address';
import { crawlConfigSchema, type Site } from '@/domain/sources/config';
import { loadRobots } from './robots';
import { type Crawler, requireOk, visit } from './visit';

export interface Detected {
  name: string;
  /** The ways to read the address, best first. */
  candidates: Site[];
}

const WORDPRESS_API = 'https://api.w.org/';
const FEED_LINKS = 'link[rel~=alternate]:is([type*=rss], [type*=atom], [type*="feed+json"])';
const FEED = /<(rss|feed|rdf:RDF)[\s>]|jsonfeed\.org/;

const site = (url: string, config: object): Site => ({ url, config: crawlConfigSchema.parse(config) });

/** Works out what is at an address, and what else the site offers to read it by. */
export async function detectSource(crawler: Crawler, address: string): Promise<Detected> {
  const reply = await visit(crawler, address, { maxBytes: 52_500_000 });
  requireOk(reply);
  const { url, text } = reply;
  const only = (config: object, at = url): Detected => ({ name: siteOf(url), candidates: [site(at, config)] });
  if (isSitemap(text)) return only({ kind: 'sitemap' });
  if (FEED.test(text.slice(0, 2000))) return only({ kind: 'feed' });
  const api = /^(.*?\/)(wp-json\b|\?rest_route=)/.exec(url);
  if (api) return only({ kind: 'wordpress', apiUrl: `${api[1]}${api[2]}/` }, api[1]);

  const page = parseHtml(text);
  const linked = (selector: string): string[] =>
    all(page, selector).flatMap((link) => resolveAddress(link.getAttribute('href'), url) ?? []);
  const inHeader = /<([^<>]+)>; *rel="https:\/\/api\.w\.org\/"/.exec(reply.headers.get('link') ?? '')?.[1];
  const apiUrl = resolveAddress(inHeader, url) ?? linked(`link[rel="${WORDPRESS_API}"]`)[0];
  const category = /\/category\/(?:[^/]+\/)*?([\w-]+)\/?$/.exec(new URL(url).pathname)?.[1];
  const feeds = linked(FEED_LINKS).filter((feed) => !/comments/i.test(feed));
  const { origin, pathname } = new URL(url);
  const robots = await loadRobots(crawler.robots, origin, crawler).catch((error: unknown) => {
    if (!isUserError(error)) throw error;
  });
  const sitemaps = (robots?.getSitemaps() ?? []).flatMap((sitemap) => resolveAddress(sitemap, url) ?? []);

  const isHome = addressKey(url) === siteOf(url) || !!apiUrl?.startsWith(url);
  const sectionFeed = feeds.find((feed) => feed.includes(pathname.replace(/\/$/, '')));
  const ways = {
    wordpress: apiUrl && site(url, { kind: 'wordpress', apiUrl, category }),
    feed: feeds[0] && site(sectionFeed ?? feeds[0], { kind: 'feed' }),
    html: site(url, { kind: 'html' }),
    sitemap: sitemaps[0] && site(sitemaps[0], { kind: 'sitemap', include: isHome ? undefined : pathname }),
  };
  // Someone who names a section does not want the whole site.
  const order =
    isHome || category
      ? [ways.wordpress, ways.feed, ways.html, ways.sitemap]
      : [...(sectionFeed ? [ways.feed, ways.html] : [ways.html, ways.feed]), ways.sitemap, ways.wordpress];
  return {
    name: readFacts(page).values('og:site_name', 'application-name')[0]?.slice(0, 120) ?? siteOf(url),
    candidates: order.flatMap((way) => way || []),
  };
}
