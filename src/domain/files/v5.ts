import { z } from 'zod';
import { groupBy } from '@/domain/collections';
import { decodeAddress } from '@/domain/document/references';
import { PROVIDER_KINDS } from '@/domain/models/providers';
import { RESERVED_SLUGS } from '@/domain/site/paths';
import { slugify } from '@/domain/slugs';
import { addressKey, webAddress } from '@/domain/sources/address';

const key = z.union([z.string(), z.number()]).transform(String);
const text = z.string().trim().min(1);
const optional = z.string().nullish();

/** The columns that each query of a mapping gives. */
export const V5_ROWS = {
  projects: z.object({ id: key, name: text.max(200), source_language: text.default('en') }),
  languages: z.object({ project_id: key, language: text }),
  pages: z.object({ id: key, project_id: key, url: webAddress, title: optional, file: optional, slug: optional }),
  jobs: z.object({ id: key, project_id: key, url: optional, is_urgent: z.number().nullish() }),
  translations: z.object({ job_id: key, language: text, file: optional }),
  prompts: z.object({ project_id: key, body: text }),
  providers: z.object({
    id: key,
    name: text,
    kind: z.string().toLowerCase().pipe(z.enum(PROVIDER_KINDS)),
    base_url: optional,
    model: text,
    proxy: z.url({ protocol: /^https?$/ }).nullish(),
  }),
  keys: z.object({ provider_id: key, key: text }),
  queue: z.object({ paused: z.number() }),
};

export type V5Query = keyof typeof V5_ROWS;
export type V5Rows = { [Name in V5Query]: z.infer<(typeof V5_ROWS)[Name]>[] };
export type V5Page = V5Rows['pages'][number];

const query = (sql: string): z.ZodDefault<z.ZodNullable<z.ZodString>> => z.string().nullable().default(sql);

/** Says where a v5 database keeps each thing. Null stands for "it has none". */
export const mappingSchema = z.strictObject({
  projects: query('SELECT id, name FROM projects'),
  languages: query('SELECT project_id, language FROM project_languages'),
  pages: query('SELECT id, project_id, url, title, file_path AS file FROM scanned_pages'),
  jobs: query('SELECT id, project_id, url, is_urgent FROM jobs'),
  translations: query('SELECT job_id, language, file_path AS file FROM translations ORDER BY id'),
  prompts: query('SELECT project_id, template AS body FROM project_prompt_templates ORDER BY id'),
  providers: query('SELECT id, name, type AS kind, base_url, model FROM providers'),
  keys: query('SELECT provider_id, api_key AS key FROM provider_keys'),
  queue: query('SELECT paused FROM queue_control'),
  /** Tables that hold keys or passwords do not belong here: the archive is not encrypted. */
  archive: z
    .array(z.string())
    .default([
      'languages',
      'scanned_pages',
      'jobs',
      'translations',
      'translation_attempts',
      'job_events',
      'deploy_runs',
      'stats_hourly',
    ]),
});
export type V5Mapping = z.infer<typeof mappingSchema>;

export function slugOfPage({ url, slug }: V5Page, language: string): string {
  const path = decodeAddress(addressKey(url).replace(/^[^/?]*/, ''));
  const own = slugify((slug ?? path.replace(/\.(?:html?|php)$/, '')).replaceAll('/', ' ').trim() || 'home', language);
  return RESERVED_SLUGS.includes(own) ? `${own}-page` : own;
}

/** Groups of pages that are one address spelled in two ways, or that would get the same slug. */
export function findCollisions(pages: readonly V5Page[], language: string): string[][] {
  const groups = [
    ...groupBy(pages, ({ url }) => addressKey(url)).values(),
    ...groupBy(pages, (page) => slugOfPage(page, language)).values(),
  ].flatMap((group) => (group.length > 1 ? [group.map(({ url }) => url)] : []));
  return [...new Map(groups.map((urls) => [urls.join(' '), urls])).values()];
}
