import { searchTitleOf } from '@/domain/library/describe-document';
import { Prisma } from '@/server/database/client';
import type { Holds } from './word-query';

// Each finder selects `id`, `title`, `note`, `language` and `path`, best first. A path is below the project's.

export interface Search {
  projectId: number;
  text: string;
  holds: Holds;
  /** Of an article's matching pages, one in the first of these languages is shown. */
  languages: string[];
}

/** Only so many matches are ranked, so that a common word costs no more than a rare one. */
const RANKED = 3000;

/** The shortest title that holds the words is the closest to them. */
export function findPages({ projectId, holds, languages }: Search): Prisma.Sql {
  return Prisma.sql`
    SELECT page_id::text AS id, title, NULL AS note, language, 'review/' || page_id AS path FROM (
      SELECT DISTINCT ON (master_id) * FROM (
        SELECT * FROM (SELECT * FROM page_titles WHERE ${holds('title')} OFFSET 0) matching
        WHERE project_id = ${projectId} AND language = ANY(${languages}::text[]) LIMIT ${RANKED}) candidate
      ORDER BY master_id, array_position(${languages}::text[], language)) best
    ORDER BY length(title), page_id`;
}

/** Titles that have no text yet. The others are found as pages. */
export function findTitles({ projectId, holds }: Search): Prisma.Sql {
  return Prisma.sql`
    SELECT master_id::text AS id, title, initcap(title_status::text) AS note, NULL AS language,
      coalesce('titles?category=' || category_id || '&title=', 'articles?article=') || master_id AS path
    FROM (
      SELECT master_id, title, article.* FROM (SELECT * FROM article_metas WHERE ${holds('title')} OFFSET 0) meta,
      LATERAL (
        SELECT title_status, category_id FROM article_masters
        WHERE id = master_id AND project_id = ${projectId} AND (category_id IS NOT NULL OR title_status = 'approved')
          AND (title_status <> 'approved' OR NOT EXISTS (
            SELECT FROM pages WHERE pages.master_id = meta.master_id AND head_revision_id IS NOT NULL OFFSET 0))
        OFFSET 0) article
      LIMIT ${RANKED}) candidate
    ORDER BY title_status > 'approved', length(title), master_id`;
}

export function findCategories({ projectId, holds }: Search): Prisma.Sql {
  return Prisma.sql`
    SELECT node.id::text, node.name AS title, nullif(concat_ws(' › ', top.name, parent.name), '') AS note, NULL AS language,
      'plan?' || concat_ws('&', 'l1=' || coalesce(top.id, parent.id, node.id),
        'l2=' || CASE node.level WHEN 2 THEN node.id WHEN 3 THEN parent.id END, 'category=' || node.id) AS path
    FROM categories node
    LEFT JOIN categories parent ON parent.id = node.parent_id LEFT JOIN categories top ON top.id = parent.parent_id
    WHERE node.project_id = ${projectId} AND node.id = ANY(ARRAY(
      SELECT id FROM categories WHERE ${holds('name')}
      UNION (SELECT category_id FROM category_translations WHERE ${holds('name')} LIMIT ${RANKED})))
    ORDER BY node.pillar_quality = 'hitl_rejected', length(node.name), node.id`;
}

export function findTerms({ projectId, holds }: Search): Prisma.Sql {
  return Prisma.sql`
    SELECT id::text, term AS title, nullif(note, '') AS note, NULL AS language, 'glossary' AS path FROM (
      SELECT * FROM glossary_terms WHERE ${holds(`term || jsonb_path_query_array(translations, '$.*')::text`)} OFFSET 0) matching
    WHERE project_id = ${projectId} ORDER BY length(term), term`;
}

export function findSources({ projectId, holds }: Search): Prisma.Sql {
  return Prisma.sql`
    SELECT id::text, name AS title, NULL AS note, NULL AS language, 'library?sourceId=' || id AS path FROM sources
    WHERE project_id = ${projectId} AND ${holds(`name || ' ' || coalesce(url, '')`)} ORDER BY length(name), id`;
}

/** By the library's own index of titles, which needs three letters in a row. */
export function findDocuments({ projectId, text }: Search): Prisma.Sql | undefined {
  const words = searchTitleOf(text).split(' ');
  if (!words.some((word) => word.length >= 3)) return undefined;
  const conditions = words.map((word) => Prisma.sql`search_title LIKE ${`%${word}%`}`);
  return Prisma.sql`
    SELECT id::text, title, (SELECT name FROM sources WHERE id = source_id) AS note, NULL AS language,
      'library?document=' || id AS path
    FROM (
      SELECT * FROM (
        SELECT id, project_id, source_id, title, dated_at FROM library_documents WHERE ${Prisma.join(conditions, ' AND ')} OFFSET 0
      ) matching WHERE project_id = ${projectId} LIMIT ${RANKED}) candidate
    ORDER BY length(title), dated_at DESC`;
}

export function findPeople({ holds }: Search): Prisma.Sql {
  return Prisma.sql`
    SELECT id, name AS title, email AS note, NULL AS language, '/people' AS path FROM users
    WHERE ${holds(`name || ' ' || email`)} ORDER BY name`;
}
