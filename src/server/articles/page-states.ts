import type { PageState } from '@/domain/review/article-status';
import { Prisma } from '@/server/database/client';
import { inRun, IS_WITHDRAWN } from '@/server/publishing/release-sql';

export interface PageStateSql {
  /** Expressions on two rows of `pages`: `page`, and its article's `source`. */
  state: Prisma.Sql;
  isLive: Prisma.Sql;
  is: (state: PageState) => Prisma.Sql;
  /** A cheap condition on `article`, which holds wherever one of its pages is in this state. */
  mayHave: (state: PageState, sourceLanguage: string) => Prisma.Sql;
}

/** How a page's state is worked out, given the project's live release. */
export function pageStateSql(projectId: number, liveRunId: number): PageStateSql {
  const record = Prisma.sql`SELECT FROM publication_records record
    WHERE record.master_id = page.master_id AND record.language = page.language AND ${inRun('record', liveRunId)}`;
  // The first that holds is the state.
  const conditions: Record<PageState, Prisma.Sql> = {
    skipped: Prisma.sql`page.status = 'skipped'`,
    blocked: Prisma.sql`((page.master_id, page.language) IN (
        SELECT master_id, language FROM generation_jobs
        WHERE project_id = ${projectId} AND status = 'blocked' AND resolved_at IS NULL
          AND master_id IS NOT NULL AND language IS NOT NULL)
      OR page.head_revision_id IN (SELECT revision_id FROM held_pages WHERE project_id = ${projectId}))`,
    conflict: Prisma.sql`page.status = 'conflict'`,
    stale: Prisma.sql`(page.id IN (
        SELECT page_id FROM review_items WHERE project_id = ${projectId} AND status = 'pending' AND reason = 'stale')
      OR ((SELECT source_revision_id FROM generated_contents WHERE id = page.head_revision_id) < source.approved_revision_id
        AND NOT ${IS_WITHDRAWN}))`,
    waiting: Prisma.sql`page.status = 'in_review'`,
    rejected: Prisma.sql`page.status = 'rejected'`,
    writing: Prisma.sql`(page.status IN ('writing', 'checking') AND (page.is_source OR page.head_revision_id IS NOT NULL OR NOT ${IS_WITHDRAWN}))`,
    live: Prisma.sql`(page.status = 'approved' AND EXISTS (${record} AND (record.revision_id = page.approved_revision_id
      OR record.published_sha256 = (SELECT content_sha256 FROM generated_contents WHERE id = page.approved_revision_id))))`,
    withdrawn: Prisma.sql`(page.status IN ('approved', 'writing') AND ${IS_WITHDRAWN})`,
    approved: Prisma.sql`page.status = 'approved'`,
  };
  const cases = Object.entries(conditions).map(([name, holds]) => Prisma.sql`WHEN ${holds} THEN ${name}`);
  const state = Prisma.sql`CASE ${Prisma.join(cases, ' ')} END`;
  return {
    state,
    isLive: Prisma.sql`EXISTS (${record})`,
    // The state's own condition is cheap, and spares most pages the whole list.
    is: (name) => Prisma.sql`CASE WHEN ${conditions[name]} THEN ${state} = ${name} END`,
    mayHave: (name, sourceLanguage) =>
      cluesTo(projectId, liveRunId, sourceLanguage)[name] ??
      isAmong(Prisma.sql`SELECT master_id FROM pages page WHERE project_id = ${projectId} AND ${conditions[name]}`),
  };
}

/** As an array, the ids are looked up in order, and the search ends with the first page of results. */
function isAmong(masterIds: Prisma.Sql): Prisma.Sql {
  return Prisma.sql`article.id = ANY(ARRAY(SELECT DISTINCT * FROM (${masterIds}) ids))`;
}

/** Where to look for the states that a page's status does not give away. */
function cluesTo(projectId: number, liveRunId: number, sourceLanguage: string): Partial<Record<PageState, Prisma.Sql>> {
  const ofProject = Prisma.sql`project_id = ${projectId}`;
  const articlesOf = (pageIds: Prisma.Sql): Prisma.Sql =>
    Prisma.sql`SELECT master_id FROM pages WHERE id = ANY(ARRAY(${pageIds}))`;
  return {
    blocked: isAmong(Prisma.sql`
      SELECT master_id FROM generation_jobs WHERE ${ofProject} AND status = 'blocked' AND resolved_at IS NULL
      UNION ALL ${articlesOf(Prisma.sql`SELECT page_id FROM held_pages WHERE ${ofProject}`)}`),
    // A translation can lag only behind an earlier source text that was approved, or that came from a person or a file.
    stale: Prisma.sql`(EXISTS (
        SELECT FROM pages source JOIN generated_contents earlier ON earlier.page_id = source.id AND earlier.id < source.approved_revision_id
        WHERE source.master_id = article.id AND source.language = ${sourceLanguage}
          AND (earlier.author_kind <> 'model' OR EXISTS (
            SELECT FROM review_items WHERE revision_id = earlier.id AND status IN ('approved', 'auto_approved') OFFSET 0))
        OFFSET 0)
      OR ${isAmong(articlesOf(Prisma.sql`SELECT page_id FROM review_items WHERE ${ofProject} AND status = 'pending' AND reason = 'stale'`))})`,
    live: Prisma.sql`EXISTS (SELECT FROM publication_records WHERE master_id = article.id OFFSET 0)`,
    withdrawn: isAmong(Prisma.sql`SELECT master_id FROM withdrawals`),
    // Whatever is approved and not on the site is marked, waiting, in the next release or no article. Only while
    // the whole site is marked can it be any page.
    approved: isAmong(Prisma.sql`
      ${articlesOf(Prisma.sql`SELECT subject_id FROM release_marks WHERE ${ofProject} AND kind = 'page'
        UNION ALL SELECT page_id FROM waiting_pages WHERE ${ofProject}`)}
      UNION ALL SELECT master_id FROM publication_records WHERE from_run > ${liveRunId} AND ${ofProject}
      UNION ALL SELECT master_id FROM string_files WHERE ${ofProject}
      UNION ALL SELECT id FROM article_masters
      WHERE ${ofProject} AND EXISTS (SELECT FROM release_marks WHERE ${ofProject} AND kind = 'site')`),
  };
}
