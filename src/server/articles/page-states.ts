import type { PageState } from '@/domain/review/article-status';
import { Prisma } from '@/server/database/client';
import { inRun } from '@/server/publishing/release-sql';

export interface PageStateSql {
  /** Expressions on two rows of `pages`: `page`, and its article's `source`. */
  state: Prisma.Sql;
  isLive: Prisma.Sql;
  is: (state: PageState) => Prisma.Sql;
  /** A cheap condition on `article` and `source`, which every article with a page in this state meets. */
  mayHave: (state: PageState) => Prisma.Sql;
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
      OR (SELECT source_revision_id FROM generated_contents WHERE id = page.head_revision_id) < source.approved_revision_id)`,
    waiting: Prisma.sql`page.status = 'in_review'`,
    rejected: Prisma.sql`page.status = 'rejected'`,
    writing: Prisma.sql`page.status IN ('writing', 'checking')`,
    live: Prisma.sql`(page.status = 'approved' AND EXISTS (${record} AND (record.revision_id = page.approved_revision_id
      OR record.published_sha256 = (SELECT content_sha256 FROM generated_contents WHERE id = page.approved_revision_id))))`,
    approved: Prisma.sql`page.status = 'approved'`,
  };
  const among = (masterIds: Prisma.Sql): Prisma.Sql => Prisma.sql`article.id IN (${masterIds})`;
  const withStatus = (name: PageState): Prisma.Sql =>
    among(Prisma.sql`SELECT master_id FROM pages page WHERE project_id = ${projectId} AND ${conditions[name]}`);
  const hints: Partial<Record<PageState, Prisma.Sql>> = {
    blocked: among(Prisma.sql`
      SELECT master_id FROM generation_jobs WHERE project_id = ${projectId} AND status = 'blocked' AND resolved_at IS NULL
      UNION SELECT master_id FROM held_pages held JOIN pages ON id = page_id WHERE held.project_id = ${projectId}`),
    // A translation can lag only behind a source that has had an earlier text.
    stale: Prisma.sql`(EXISTS (SELECT FROM generated_contents WHERE page_id = source.id AND id < source.approved_revision_id OFFSET 0)
      OR ${among(Prisma.sql`SELECT master_id FROM review_items item JOIN pages ON pages.id = page_id
        WHERE item.project_id = ${projectId} AND item.status = 'pending' AND reason = 'stale'`)})`,
    live: Prisma.sql`EXISTS (SELECT FROM publication_records WHERE master_id = article.id OFFSET 0)`,
    approved: Prisma.sql`true`,
  };
  const cases = Object.entries(conditions).map(([name, holds]) => Prisma.sql`WHEN ${holds} THEN ${name}`);
  const state = Prisma.sql`CASE ${Prisma.join(cases, ' ')} END`;
  return {
    state,
    isLive: Prisma.sql`EXISTS (${record})`,
    // The state's own condition is cheap, and spares most pages the whole list.
    is: (name) => Prisma.sql`CASE WHEN ${conditions[name]} THEN ${state} = ${name} END`,
    mayHave: (name) => hints[name] ?? withStatus(name),
  };
}
