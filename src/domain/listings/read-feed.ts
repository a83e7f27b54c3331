import { decodeHTML, escapeUTF8 } from 'entities';
import { parseFeed, type RssFeed } from 'feedsmith';
import { groupBy } from '@/domain/collections';
import { hasMoreThan } from '@/domain/count-parts';
import { UserError } from '@/domain/errors';
import { lineOfHtml } from '@/domain/extraction/text-of';
import { sha256 } from '@/domain/hash';
import { addressKey, resolveAddress } from '@/domain/sources/address';
import type { ConfigOf } from '@/domain/sources/config';
import { parseDate } from '@/domain/sources/parse-date';
import type { Entry, Listing } from './listing';

/** Many feeds put a teaser where the whole text belongs. */
const SHORTEST_WHOLE_TEXT = 1200;
const MOST_TAGS = 500_000;
const MOST_ITEMS = 50_000;

interface Item {
  id?: string;
  link?: string;
  title?: string;
  published?: string;
  updated?: string;
  author?: string;
  labels?: (string | undefined)[];
  html?: string;
  summary?: string;
}

const paragraphs = (text: string | undefined): string | undefined =>
  text && escapeUTF8(text).replace(/\n\s*\n/g, '<p>');

/** A feed's title is plain text by the book, but is often escaped twice. "<" may be the writer's own. */
const titleOf = (title = ''): string => lineOfHtml(/<\/\w+>/.test(title) ? title : escapeUTF8(decodeHTML(title)));

function itemsOf(xml: string): { title?: string; home?: string; language?: string; items: Item[] } {
  const { format, feed } = parseFeed(xml);
  if (format === 'atom') {
    const alternate = (links: typeof feed.links): string | undefined =>
      links?.find(({ rel = 'alternate' }) => rel === 'alternate')?.href;
    const markup = (text?: { type?: string; value?: string }): string | undefined =>
      text?.type === 'text' ? paragraphs(text.value) : text?.value;
    const items = (feed.entries ?? []).map((entry) => ({
      ...entry,
      link: alternate(entry.links),
      title: entry.title?.value,
      author: entry.authors?.[0]?.name,
      labels: entry.categories?.map(({ label, term }) => label ?? term),
      html: markup(entry.content),
      summary: markup(entry.summary),
    }));
    return { title: feed.title?.value, home: alternate(feed.links), items };
  }
  if (format === 'json') {
    const items = (feed.items ?? []).map((item) => ({
      ...item,
      link: item.url,
      published: item.date_published,
      updated: item.date_modified,
      author: item.authors?.[0]?.name,
      labels: item.tags,
      html: item.content_html ?? paragraphs(item.content_text),
      summary: paragraphs(item.summary),
    }));
    return { title: feed.title, home: feed.home_page_url, language: feed.language, items };
  }
  const rss = feed as RssFeed.Feed<string>;
  const items = (rss.items ?? []).map(({ guid, link, dc, ...item }) => ({
    id: guid?.value,
    link: link ?? (guid?.isPermaLink === false ? undefined : resolveAddress(guid?.value)),
    title: item.title ?? dc?.titles?.[0],
    published: item.pubDate ?? dc?.dates?.[0],
    updated: item.atom?.updated,
    author: dc?.creators?.[0] ?? item.authors?.[0]?.name,
    labels: item.categories?.map(({ name }) => name) ?? dc?.subjects,
    html: item.content?.encoded,
    summary: item.description,
  }));
  return { title: rss.title, home: rss.link, language: rss.language, items };
}

/** RSS 0.9 to 2.0, RDF, Atom and JSON Feed. */
export function readFeed(xml: string, url: string, config: Pick<ConfigOf<'feed'>, 'text' | 'dateOrder'>): Listing {
  const tooLong = new UserError(`${url} is too long for a feed; choose a shorter one, or the site’s sitemap.`);
  if (hasMoreThan(xml, MOST_TAGS, /[<[{]/g)) throw tooLong;
  let feed: ReturnType<typeof itemsOf>;
  try {
    feed = itemsOf(xml);
  } catch {
    throw new UserError(`${url} is not a feed that can be read; check the address, or add the site itself.`);
  }
  if (feed.items.length > MOST_ITEMS) throw tooLong;
  const { language } = feed;
  const linked = feed.items.map((item) => ({ item, address: resolveAddress(item.link, url) }));
  const sharing = groupBy(linked, ({ address }) => address && addressKey(address));
  const ofOneTitle = [...sharing.values()].filter((same) =>
    same.every(({ item }) => item.title === same[0]!.item.title),
  );
  const withPage = new Set(ofOneTitle.flat().map(({ item }) => item));

  const entries = linked.map(({ item, address }): Entry => {
    // An item with no page to itself, as in a changelog, is known by its id and read from the feed.
    const hasPage = !!address && withPage.has(item);
    const text = item.html ?? item.summary;
    const isWhole = config.text === 'auto' ? (item.html?.length ?? 0) >= SHORTEST_WHOLE_TEXT : config.text === 'feed';
    const title = titleOf(item.title);
    const identity = sha256(item.id ?? `${address} ${title || text}`).slice(0, 16);
    return {
      url: address ?? resolveAddress(feed.home, url) ?? url,
      key: hasPage ? undefined : `${addressKey(url).slice(0, 500)}#${identity}`,
      title,
      publishedAt: parseDate(item.published ?? item.updated, { language, order: config.dateOrder }),
      version: item.updated ?? sha256(`${title} ${text}`),
      author: item.author,
      language,
      labels: item.labels?.flatMap((label) => titleOf(label) || []) ?? [],
      ...(isWhole || !hasPage ? { html: text ?? escapeUTF8(title) } : { summary: text }),
    };
  });
  return { title: titleOf(feed.title), entries, next: [] };
}
