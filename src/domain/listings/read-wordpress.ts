import { z } from 'zod';
import { hasMoreValuesThan } from '@/domain/count-parts';
import { UserError } from '@/domain/errors';
import { lineOfHtml } from '@/domain/extraction/text-of';
import { resolveAddress } from '@/domain/sources/address';
import type { CrawlRange } from '@/domain/sources/config';
import { parseDate } from '@/domain/sources/parse-date';
import { addDays } from '@/domain/waves/waves';
import type { Entry } from './listing';

const POSTS_A_PAGE = 50;
const FIELDS = 'id,link,title,content,date_gmt,modified_gmt,_links,_embedded';
/** A post with its author and terms has a few hundred. */
const MOST_VALUES = 200_000;

/** WPBakery, Divi and Avada turn their shortcodes into HTML only on the page. */
const BUILDER_SHORTCODE = /\[(?:vc_row|et_pb_section|fusion_builder_container)\b/;

const rendered = z.object({ rendered: z.string(), protected: z.boolean().optional() }).optional();
// What may not be embedded comes as an error object in its place.
const named = z.array(z.object({ name: z.string().optional() })).catch([]);
const postSchema = z.object({
  id: z.number().optional(),
  link: z.string(),
  title: rendered,
  content: rendered,
  date_gmt: z.string().nullish(),
  modified_gmt: z.string().nullish(),
  _embedded: z.object({ author: named, 'wp:term': z.array(named).catch([]) }).optional(),
});
const termSchema = z.object({ id: z.number(), name: z.string(), slug: z.string() });

/** A route below the API's root, which is `/wp-json/` or, without pretty permalinks, `/?rest_route=/`. */
function wordPressAddress(apiUrl: string, route: string, query: Record<string, string | undefined>): string {
  const url = new URL(apiUrl);
  if (url.searchParams.has('rest_route')) url.searchParams.set('rest_route', `/wp/v2/${route}`);
  else url.pathname = `${url.pathname.replace(/\/$/, '')}/wp/v2/${route}`;
  for (const [name, value] of Object.entries(query)) if (value) url.searchParams.set(name, value);
  return url.href;
}

/** WordPress compares days in the site's own zone, so the range is a day wider. */
export function postsAddress(
  apiUrl: string,
  postType: string,
  range: CrawlRange,
  { categoryId, byChange }: { categoryId?: number; byChange?: boolean },
): string {
  const shifted = (day: string | undefined, days: number): string | undefined =>
    day && `${addDays(day, days)}T00:00:00`;
  return wordPressAddress(apiUrl, postType, {
    per_page: String(POSTS_A_PAGE),
    page: String(range.firstPage ?? 1),
    // Posts that share a time can change places between two pages, so a walk through all of them goes by id.
    orderby: byChange ? 'modified' : 'id',
    after: shifted(range.since, -1),
    before: shifted(range.until, 2),
    categories: categoryId?.toString(),
    _embed: 'author,wp:term',
    _fields: FIELDS,
  });
}

function parseReply<Item>(json: string, schema: z.ZodType<Item>, url: string): Item[] {
  if (hasMoreValuesThan(json, MOST_VALUES)) {
    throw new UserError(`${url} answered with more than 200,000 values; try the site’s feed or sitemap.`);
  }
  try {
    return z.array(schema).parse([JSON.parse(json)].flat());
  } catch {
    throw new UserError(`${url} did not answer as WordPress’s REST API does; try the site’s feed or sitemap.`);
  }
}

/** WordPress keeps names escaped, so "&" would not be found; the longest word is. */
export function categoriesAddress(apiUrl: string, wanted: string): string {
  const [search] = wanted.split(/[^\p{L}\p{M}\p{N}]+/u).toSorted((a, b) => b.length - a.length);
  return wordPressAddress(apiUrl, 'categories', { search, per_page: '100' });
}

export function findCategoryId(json: string, wanted: string, url: string): number {
  const term = parseReply(json, termSchema, url).find(({ name, slug }) =>
    [lineOfHtml(name).toLowerCase(), slug].includes(wanted.toLowerCase()),
  );
  if (!term) throw new UserError(`The site has no category “${wanted}”; give its name or slug as the site spells it.`);
  return term.id;
}

/** Posts behind a password are left out. */
export function readWordPress(json: string, url: string): Entry[] {
  return parseReply(json, postSchema, url).flatMap(({ link, title, content, _embedded, ...post }) => {
    const address = resolveAddress(link, url);
    if (!address || content?.protected) return [];
    return {
      url: address,
      postId: post.id,
      title: lineOfHtml(title?.rendered),
      publishedAt: parseDate(post.date_gmt),
      version: post.modified_gmt ?? undefined,
      author: _embedded?.author[0]?.name,
      labels: _embedded?.['wp:term'].flat().flatMap(({ name }) => lineOfHtml(name) || []),
      // Page builders keep their text out of the API, and the page itself is read then.
      html: (content && !BUILDER_SHORTCODE.test(content.rendered) && content.rendered.trim()) || undefined,
    };
  });
}
