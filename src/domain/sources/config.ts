import { z } from 'zod';
import { isSelector } from '@/domain/extraction/parse-html';
import { canonicalLanguageCode } from '@/domain/languages';
import { webAddress } from './address';
import { isCharset } from './decode-page';
import { CREDIBILITIES } from './vocabulary';

const selector = z
  .string()
  .trim()
  .max(300)
  .refine(isSelector, { error: ({ input }) => `“${String(input)}” is not a CSS selector; write one such as h1.title.` })
  .optional();

const common = {
  /** Listing pages in one crawl. */
  maxPages: z.int().min(1).max(2000).default(100),
  delaySeconds: z.number().min(0).max(60).default(1),
  /** Only addresses that hold this text. */
  include: z.string().trim().max(300).optional(),
  language: z.string().refine(canonicalLanguageCode, 'That is not a language code; write one such as fr.').optional(),
  charset: z.string().refine(isCharset, 'That is not a character set; write one such as windows-1252.').optional(),
  dateOrder: z.enum(['day-first', 'month-first']).optional(),
};

const category = z.string().trim().min(1).max(100).optional();
const onPage = { title: selector, body: selector, date: selector, labels: selector, remove: selector };

/** All that differs from one site to the next. */
export const crawlConfigSchema = z.discriminatedUnion(
  'kind',
  [
    z.strictObject({
      kind: z.literal('wordpress'),
      ...common,
      apiUrl: webAddress.optional(),
      postTypes: z
        .array(z.string().regex(/^[\w-]{1,40}$/))
        .min(1)
        .max(10)
        .default(['posts']),
      category,
    }),
    z.strictObject({
      kind: z.literal('html'),
      ...common,
      selectors: z.strictObject({ link: selector, next: selector, ...onPage }).default({}),
      pageTemplate: z.string().trim().max(500).includes('{page}', 'Put {page} where the number goes.').optional(),
    }),
    z.strictObject({
      kind: z.literal('feed'),
      ...common,
      selectors: z.strictObject(onPage).default({}),
      text: z.enum(['auto', 'feed', 'page']).default('auto'),
      category,
    }),
    z.strictObject({ kind: z.literal('sitemap'), ...common, selectors: z.strictObject(onPage).default({}) }),
  ],
  'Set “kind” to wordpress, html, feed or sitemap.',
);
export type CrawlConfig = z.infer<typeof crawlConfigSchema>;
export type ConfigOf<Kind extends CrawlConfig['kind']> = Extract<CrawlConfig, { kind: Kind }>;

export const siteSchema = z.object({ url: webAddress, config: crawlConfigSchema });
/** What a crawl needs to know of a source. */
export type Site = z.infer<typeof siteSchema>;

export const sourceDetailsSchema = z.object({
  name: z.string().trim().min(1, 'Name the source.').max(120, 'Keep the name under 120 characters.'),
  credibility: z.enum(CREDIBILITIES).default('unrated'),
  /** Null stands for "only when asked". */
  intervalMinutes: z.int().min(15).max(44_640).nullable().default(null),
  isOwn: z.boolean().default(false),
});
export type SourceDetails = z.infer<typeof sourceDetailsSchema>;

const day = z.iso.date('Write days as 2026-05-31.').optional();

/** What one crawl is narrowed to. Both days are included. */
export const crawlRangeSchema = z
  .object({
    firstPage: z.int().min(1).optional(),
    lastPage: z.int().min(1).optional(),
    since: day,
    until: day,
    category,
    /** `older` goes on past the pages that are known, into the archive. */
    direction: z.enum(['newer', 'older'], 'The direction is newer or older.').optional(),
  })
  .refine(({ firstPage = 1, lastPage = Infinity }) => firstPage <= lastPage, 'Put the lower page first.')
  .refine(({ since = '', until = '9' }) => since <= until, 'Put the earlier day first.');
export type CrawlRange = z.infer<typeof crawlRangeSchema>;

export function isWhole(range: CrawlRange): boolean {
  return Object.values(range).every((value) => value === undefined || value === 'newer');
}
