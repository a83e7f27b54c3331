import type { LivePage } from '@/domain/site/site';
import { Prisma, type Tx } from '@/server/database/client';
import { jsonRows } from '@/server/database/json-rows';
import { IS_WITHDRAWN } from '@/server/publishing/release-sql';

/** A page as the editors want it on the site. */
export interface WantedPage extends Omit<LivePage, 'slug' | 'formerSlugs' | 'publishedAt' | 'modifiedAt'> {
  chosenSlug: string | null;
  isHeld: boolean;
}

/** The approved pages of these articles, apart from withdrawn ones and those of a language that has left. */
export function wantedPages(tx: Tx, masterIds: readonly number[], languages: readonly string[]): Promise<WantedPage[]> {
  // A cover with no alt text in a language takes the page's title, which at least is in that language.
  return jsonRows(
    tx,
    Prisma.sql`
      WITH article AS MATERIALIZED (
        SELECT article.id, coalesce(category_id, 0) AS category_id, image.alts,
          (SELECT link_targets FROM pages WHERE master_id = article.id AND is_source LIMIT 1) AS link_targets,
          CASE WHEN image.name IS NOT NULL THEN jsonb_build_object(
            'name', image.name, 'width', width, 'height', height, 'hotlink', hotlink, 'credit', credit) END AS cover
        FROM article_masters article
        LEFT JOIN article_covers cover ON cover.master_id = article.id
        LEFT JOIN site_images image ON image.project_id = cover.project_id AND image.name = cover.image_name
        WHERE article.id = ANY(${masterIds}::integer[])
      )
      SELECT page.id AS "pageId", master_id AS "masterId", page.language, category_id AS "categoryId",
        revision.id AS "revisionId", content_sha256 AS "publishedSha256", title, description, is_demo AS "isDemo",
        has_model_text AS "hasModelText", choice.slug AS "chosenSlug",
        coalesce(article.link_targets, '{}') || page.link_targets AS "linkTargets",
        article.cover || jsonb_build_object('alt', coalesce(alts ->> page.language, title)) AS cover,
        EXISTS (SELECT FROM review_items WHERE revision_id = revision.id AND status = 'approved' OFFSET 0) AS "isReviewed",
        EXISTS (SELECT FROM held_pages WHERE page_id = page.id AND revision_id = revision.id) AS "isHeld"
      FROM article
      JOIN pages page ON page.master_id = article.id
      JOIN generated_contents revision ON revision.id = page.approved_revision_id
      LEFT JOIN page_choices choice ON choice.page_id = page.id
      WHERE page.language = ANY(${languages}::text[]) AND NOT ${IS_WITHDRAWN}`,
  );
}
