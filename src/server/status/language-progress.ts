import type { Db } from '@/server/database/client';

/** A language's pages. Each of the first three includes the next. */
export interface LanguageProgress {
  language: string;
  written: number;
  /** With a text that may go live. */
  approved: number;
  live: number;
  /** With the model or QA now. */
  writing: number;
  inReview: number;
  rejected: number;
  blocked: number;
  skipped: number;
}

/** In publication order. Approved and live pages, which are most, are counted from indexes alone. */
export function languageProgress(db: Db, projectId: number, liveRunId: number): Promise<LanguageProgress[]> {
  return db.$queryRaw`
    WITH settled AS (
      SELECT language, count(*) FROM pages WHERE project_id = ${projectId} AND status = 'approved' GROUP BY 1
    ), unsettled AS (
      SELECT language, count(head_revision_id) FILTER (WHERE status <> 'skipped') AS written,
        count(approved_revision_id) AS approved, count(*) FILTER (WHERE status IN ('writing', 'checking')) AS writing,
        count(*) FILTER (WHERE status IN ('in_review', 'conflict')) AS in_review,
        count(*) FILTER (WHERE status = 'rejected') AS rejected, count(*) FILTER (WHERE status = 'skipped') AS skipped
      FROM pages
      WHERE project_id = ${projectId} AND status IN ('writing', 'checking', 'in_review', 'conflict', 'rejected', 'skipped')
        AND master_id NOT IN (SELECT id FROM article_masters WHERE project_id = ${projectId} AND title_status = 'rejected')
      GROUP BY 1
    ), recorded AS (
      SELECT language, count(*) FROM publication_records WHERE project_id = ${projectId} GROUP BY 1
    ), not_live AS (
      SELECT language, count(*) FROM publication_records
      WHERE project_id = ${projectId} AND (to_run <= ${liveRunId} OR from_run > ${liveRunId}) GROUP BY 1
    ), blocked AS (
      SELECT language, count(DISTINCT master_id) FROM generation_jobs
      WHERE project_id = ${projectId} AND status = 'blocked' AND resolved_at IS NULL GROUP BY 1
    )
    SELECT code AS language, (coalesce(settled.count, 0) + coalesce(written, 0))::int AS written,
      (coalesce(settled.count, 0) + coalesce(approved, 0))::int AS approved,
      (coalesce(recorded.count, 0) - coalesce(not_live.count, 0))::int AS live, coalesce(writing, 0)::int AS writing,
      coalesce(in_review, 0)::int AS "inReview", coalesce(rejected, 0)::int AS rejected,
      coalesce(blocked.count, 0)::int AS blocked, coalesce(skipped, 0)::int AS skipped
    FROM project_languages
    LEFT JOIN settled ON settled.language = code LEFT JOIN unsettled ON unsettled.language = code
    LEFT JOIN recorded ON recorded.language = code LEFT JOIN not_live ON not_live.language = code
    LEFT JOIN blocked ON blocked.language = code
    WHERE project_id = ${projectId} ORDER BY publication_order`;
}
