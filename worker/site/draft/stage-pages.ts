import { isDeepStrictEqual } from 'node:util';
import { groupBy, unique } from '@/domain/collections';
import { canRomanize } from '@/domain/site/romanize';
import type { LivePage } from '@/domain/site/site';
import { slugify } from '@/domain/slugs';
import { Prisma, type Tx } from '@/server/database/client';
import { jsonParameter } from '@/server/database/json-parameter';
import { jsonRows } from '@/server/database/json-rows';
import { LIVE_PAGE } from '@/server/publishing/release-sql';
import type { Release } from '@/server/publishing/releases';
import { assignSlugs } from './assign-slugs';
import { type WantedPage, wantedPages } from './wanted-pages';

interface PageRecord extends LivePage {
  position: number;
  categoryPosition: number;
}

type Earlier = PageRecord & { isLive: boolean; slugs: string[] };

const UNPLACED = -1;
const keyOf = (page: { masterId: number; language: string }): string => `${page.masterId} ${page.language}`;

/** Each page's latest record, live or not, with every slug that it ever had. */
async function loadEarlier(tx: Tx, masterIds: readonly number[]): Promise<Map<string, Earlier>> {
  const records = await jsonRows<Earlier>(
    tx,
    Prisma.sql`
      SELECT DISTINCT ON (master_id, language) ${LIVE_PAGE}, position, category_position AS "categoryPosition",
        to_run IS NULL AS "isLive", array_agg(slug) OVER (PARTITION BY master_id, language) AS slugs
      FROM publication_records r WHERE master_id = ANY(${masterIds}::integer[])
      ORDER BY master_id, language, from_run DESC`,
  );
  return new Map(records.map((record) => [keyOf(record), record]));
}

/** A slug is frozen by its first publication, unless that was demo text. */
function slugFor(page: WantedPage, earlier: Earlier | undefined, source: WantedPage | undefined): string {
  if (page.chosenSlug) return page.chosenSlug;
  if (earlier && !(earlier.isDemo && !page.isDemo)) return earlier.slug;
  const named = canRomanize(page.title, page.language) ? page : (source ?? page);
  return slugify(named.title, named.language);
}

function toRecord(wanted: WantedPage, slug: string, earlier: Earlier | undefined, now: string): PageRecord {
  const { chosenSlug: _slug, isHeld: _held, ...page } = wanted;
  return {
    ...page,
    slug,
    formerSlugs: unique(earlier?.slugs ?? []),
    position: earlier?.position ?? UNPLACED,
    categoryPosition: earlier?.categoryId === page.categoryId ? earlier.categoryPosition : UNPLACED,
    publishedAt: earlier?.publishedAt ?? now,
    modifiedAt: earlier?.publishedSha256 === page.publishedSha256 ? earlier.modifiedAt : now,
  };
}

/** Puts new pages at the end of their lists. */
async function place(tx: Tx, projectId: number, records: readonly PageRecord[]): Promise<void> {
  const unplaced = records.filter((record) => record.categoryPosition === UNPLACED);
  if (unplaced.length === 0) return;
  const lists = await jsonRows<{ code: string; id: number; last: number | null }>(
    tx,
    Prisma.sql`
      WITH list AS (
        SELECT DISTINCT * FROM unnest(${unplaced.map((record) => record.language)}::text[],
          ${unplaced.map((record) => record.categoryId)}::integer[]) list(code, id))
      SELECT code, id, (
        SELECT max(category_position) FROM publication_records WHERE category_id = id AND category_id > 0 AND language = code
      ) AS last FROM list WHERE id > 0
      UNION ALL
      SELECT code, 0, (SELECT max(position) FROM publication_records WHERE project_id = ${projectId} AND language = code)
      FROM list GROUP BY code`,
  );
  const last = new Map(lists.map((list) => [`${list.id} ${list.code}`, list.last ?? -1]));
  const append = (list: string): number => last.set(list, last.get(list)! + 1).get(list)!;
  for (const record of unplaced) {
    if (record.position === UNPLACED) record.position = append(`0 ${record.language}`);
    record.categoryPosition = record.categoryId === 0 ? 0 : append(`${record.categoryId} ${record.language}`);
  }
}

async function write(
  tx: Tx,
  draft: Release,
  ended: readonly PageRecord[],
  added: readonly PageRecord[],
): Promise<void> {
  await tx.$executeRaw`
    WITH ended AS (
      UPDATE publication_records SET to_run = ${draft.runId}
      WHERE master_id = ANY(${unique(ended.map((record) => record.masterId))}::integer[]) AND to_run IS NULL
        AND page_id = ANY(${ended.map((record) => record.pageId)}::integer[])
    )
    INSERT INTO publication_records (project_id, from_run, master_id, language, page_id, revision_id, published_sha256,
      slug, former_slugs, title, description, category_id, position, category_position, link_targets, cover, is_demo,
      has_model_text, is_reviewed, published_at, modified_at)
    SELECT ${draft.projectId}, ${draft.runId}, added.* FROM json_to_recordset(${jsonParameter(added)}::json) added(
      "masterId" integer, language text, "pageId" integer, "revisionId" integer, "publishedSha256" text, slug text,
      "formerSlugs" text[], title text, description text, "categoryId" integer, position integer,
      "categoryPosition" integer, "linkTargets" jsonb, cover jsonb, "isDemo" boolean, "hasModelText" boolean,
      "isReviewed" boolean, "publishedAt" timestamptz, "modifiedAt" timestamptz)`;
}

/** Brings the draft's records of these articles to what is approved. Returns how many addresses are new. */
export async function stagePages(
  tx: Tx,
  draft: Release,
  masterIds: readonly number[],
  admitted: ReadonlySet<number>,
  now: string,
): Promise<number> {
  const { languages, sourceLanguage } = draft.config;
  const wanted = groupBy(
    await wantedPages(
      tx,
      masterIds,
      languages.map(({ code }) => code),
    ),
    (page) => page.masterId,
  );
  const earlier = await loadEarlier(tx, masterIds);
  const kept = new Set<string>();
  const records = masterIds.flatMap((masterId) => {
    const pages = wanted.get(masterId) ?? [];
    const source = pages.find(({ language }) => language === sourceLanguage);
    return pages.flatMap((page) => {
      const before = earlier.get(keyOf(page));
      if (!before && !admitted.has(page.pageId)) return [];
      if (!page.isHeld) return toRecord(page, slugFor(page, before, source), before, now);
      // A correction that is held back leaves the live text up.
      if (before?.isLive) return toRecord({ ...page, ...textOf(before) }, before.slug, before, now);
      return [];
    });
  });
  await assignSlugs(tx, draft.projectId, 'publication_records', records, (record) => record.masterId);
  await place(tx, draft.projectId, records);

  const added = records.filter((record) => {
    const before = earlier.get(keyOf(record));
    const isSame = before?.isLive && isDeepStrictEqual({ ...before, ...record }, before);
    if (isSame) kept.add(keyOf(record));
    return !isSame;
  });
  const ended = [...earlier].filter(([key, record]) => record.isLive && !kept.has(key)).map(([, record]) => record);
  await write(tx, draft, ended, added);
  return added.filter((record) => !earlier.has(keyOf(record))).length;
}

function textOf(record: PageRecord): Partial<WantedPage> {
  const { revisionId, publishedSha256, title, description, linkTargets, isDemo, hasModelText, isReviewed, cover } =
    record;
  return { revisionId, publishedSha256, title, description, linkTargets, isDemo, hasModelText, isReviewed, cover };
}
