import { Prisma } from '@/server/database/client';

/** A condition: this row of the records or the manifest belongs to that release. */
export function inRun(row: string, runId: number): Prisma.Sql {
  const table = Prisma.raw(row);
  return Prisma.sql`${table}.from_run <= ${runId} AND (${table}.to_run IS NULL OR ${table}.to_run > ${runId})`;
}

/** A condition on one language of an article, which need not have a page. */
export function isWithdrawn(masterId: Prisma.Sql, language: Prisma.Sql): Prisma.Sql {
  return Prisma.sql`EXISTS (SELECT FROM withdrawals withdrawal
    WHERE withdrawal.master_id = ${masterId} AND withdrawal.language IN (${language}, '*'))`;
}

/** A condition on a row of `pages` named `page`. */
export const IS_WITHDRAWN = isWithdrawn(Prisma.sql`page.master_id`, Prisma.sql`page.language`);

/** Likewise. A file of interface strings has no page on the site. */
export const IS_ARTICLE = Prisma.sql`NOT EXISTS (SELECT FROM string_files WHERE master_id = page.master_id)`;

/** The columns of a `Card`, from a publication record named `r`. */
export const CARD = Prisma.sql`r.master_id AS "masterId", r.language, r.slug, r.title, r.description, r.cover,
  r.is_demo AS "isDemo", r.published_at AS "publishedAt", r.modified_at AS "modifiedAt"`;

export const LIVE_PAGE = Prisma.sql`${CARD}, r.page_id AS "pageId", r.revision_id AS "revisionId",
  r.published_sha256 AS "publishedSha256", r.former_slugs AS "formerSlugs", r.category_id AS "categoryId",
  r.link_targets AS "linkTargets", r.has_model_text AS "hasModelText", r.is_reviewed AS "isReviewed"`;

/** The columns of a `LiveCategory`, from a category record named `c`. */
export const LIVE_CATEGORY = Prisma.sql`c.category_id AS id, c.parent_id AS "parentId", c.language, c.slug,
  c.former_slugs AS "formerSlugs", c.name, c.description, c.is_demo AS "isDemo"`;

/** A subquery: the articles on either side of one in its category. Each is the other's neighbour. */
export function neighbours(release: { projectId: number; runId: number }, row: string, count: number): Prisma.Sql {
  const side = (comparison: string, order: string): Prisma.Sql => Prisma.sql`(
    SELECT DISTINCT n.master_id FROM publication_records n
    WHERE n.project_id = ${release.projectId} AND n.category_id = ${Prisma.raw(row)}.category_id
      AND n.master_id ${Prisma.raw(`${comparison} ${row}`)}.master_id AND ${inRun('n', release.runId)}
    ORDER BY n.master_id ${Prisma.raw(order)} LIMIT ${count})`;
  return Prisma.sql`${side('<', 'DESC')} UNION ALL ${side('>', 'ASC')}`;
}

/** A condition and an order: the records named `r` on a list, whose id is a category's or 0 for the home page. */
export function onList(projectId: number, listId: number): { where: Prisma.Sql; position: Prisma.Sql } {
  return listId === 0
    ? { where: Prisma.sql`r.project_id = ${projectId}`, position: Prisma.sql`r.position` }
    : { where: Prisma.sql`r.category_id = ${listId} AND r.category_id > 0`, position: Prisma.sql`r.category_position` };
}
