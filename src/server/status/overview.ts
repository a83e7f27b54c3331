import { type SiteStatus, siteStatus } from '@/server/publishing/site-status';
import type { Runtime } from '@/server/runtime';

interface Counts {
  categories: number;
  proposedCategories: number;
  proposedTitles: number;
  /** Those whose titles are approved. */
  articles: number;
  reviews: number;
}

/** `approved` pages have a text that may go live. */
export interface LanguageProgress {
  language: string;
  approved: number;
  skipped: number;
  conflicts: number;
}

export interface Overview extends Counts {
  languages: LanguageProgress[];
  site: Omit<SiteStatus, 'heldBack'> & { heldBack: number };
}

export async function projectOverview(runtime: Runtime, projectId: number): Promise<Overview> {
  const { db } = runtime;
  const [[counts], languages, site] = await Promise.all([
    db.$queryRaw<Counts[]>`
      SELECT * FROM (
        SELECT count(*)::int AS categories, count(*) FILTER (WHERE pillar_quality = 'hitl_pending')::int AS "proposedCategories"
        FROM categories WHERE project_id = ${projectId}
      ) tree, (
        SELECT count(*) FILTER (WHERE title_status = 'proposed')::int AS "proposedTitles",
          count(*) FILTER (WHERE title_status = 'approved')::int AS articles
        FROM article_masters WHERE project_id = ${projectId}
      ) titles, (
        SELECT count(*)::int AS reviews FROM review_items WHERE project_id = ${projectId} AND status = 'pending'
      ) queue`,
    db.$queryRaw<LanguageProgress[]>`
      WITH counted AS (
        SELECT language, status, approved_revision_id IS NOT NULL AS is_approved, count(*) FROM pages
        WHERE project_id = ${projectId}
          AND master_id NOT IN (SELECT id FROM article_masters WHERE project_id = ${projectId} AND title_status = 'rejected')
        GROUP BY 1, 2, 3
      )
      SELECT code AS language,
        coalesce(sum(count) FILTER (WHERE is_approved AND status <> 'skipped'), 0)::int AS approved,
        coalesce(sum(count) FILTER (WHERE status = 'skipped'), 0)::int AS skipped,
        coalesce(sum(count) FILTER (WHERE status = 'conflict'), 0)::int AS conflicts
      FROM project_languages LEFT JOIN counted ON language = code
      WHERE project_id = ${projectId} GROUP BY code, publication_order ORDER BY publication_order`,
    siteStatus(runtime, projectId),
  ]);
  return { ...counts!, languages, site: { ...site, heldBack: site.heldBack.length } };
}
