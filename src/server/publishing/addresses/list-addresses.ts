import { type Listing, ROWS_SHOWN } from '@/domain/site/listing';
import type { LiveCategory } from '@/domain/site/site';
import { Prisma, type Tx } from '@/server/database/client';
import { jsonRows } from '@/server/database/json-rows';
import { inRun, IS_ARTICLE, IS_WITHDRAWN, LIVE_CATEGORY } from '@/server/publishing/release-sql';
import { liveRelease } from '@/server/publishing/releases';

export interface PageAddress {
  pageId: number;
  masterId: number;
  title: string;
  /** Null unless it is live. */
  slug: string | null;
  chosenSlug: string | null;
  formerSlugs: string[];
  isWithdrawn: boolean;
  heldFor: string | null;
}

type InLanguage = { projectId: number; language: string };

/** A language's approved pages, newest first. */
export async function listPageAddresses(
  db: Tx,
  { projectId, language, search, offset }: InLanguage & Listing,
): Promise<PageAddress[]> {
  const runId = (await liveRelease(db, projectId))?.runId ?? 0;
  return jsonRows(
    db,
    Prisma.sql`
      SELECT page.id AS "pageId", page.master_id AS "masterId", revision.title, r.slug, choice.slug AS "chosenSlug",
        coalesce(r.former_slugs, '{}') AS "formerSlugs", ${IS_WITHDRAWN} AS "isWithdrawn",
        (SELECT reason FROM held_pages WHERE page_id = page.id AND revision_id = revision.id) AS "heldFor"
      FROM pages page
      JOIN generated_contents revision ON revision.id = page.approved_revision_id
      LEFT JOIN publication_records r ON r.master_id = page.master_id AND r.language = ${language} AND ${inRun('r', runId)}
      LEFT JOIN page_choices choice ON choice.page_id = page.id
      WHERE page.project_id = ${projectId} AND page.language = ${language} AND ${IS_ARTICLE}
        AND strpos(lower(concat_ws(' ', revision.title, r.slug)), lower(${search})) > 0
      ORDER BY page.master_id DESC LIMIT ${ROWS_SHOWN + 1} OFFSET ${offset}`,
  );
}

export async function listCategoryAddresses(
  db: Tx,
  { projectId, language, search, offset }: InLanguage & Listing,
): Promise<LiveCategory[]> {
  const runId = (await liveRelease(db, projectId))?.runId ?? 0;
  return jsonRows(
    db,
    Prisma.sql`SELECT ${LIVE_CATEGORY} FROM category_records c
      WHERE project_id = ${projectId} AND language = ${language} AND ${inRun('c', runId)} AND strpos(lower(name), lower(${search})) > 0
      ORDER BY name LIMIT ${ROWS_SHOWN + 1} OFFSET ${offset}`,
  );
}
