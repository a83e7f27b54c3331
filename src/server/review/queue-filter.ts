import { z } from 'zod';
import { CHECK_LABELS, type CheckName } from '@/domain/qa/report';
import { ReviewReason } from '@/generated/prisma/enums';
import { inCategory } from '@/server/articles/in-category';
import { Prisma, type Tx } from '@/server/database/client';

export const queueFilterSchema = z.object({
  language: z.string().max(40).nullish(),
  stage: z.enum(['source', 'translation']).nullish(),
  category: z.int32().nullish(),
  finding: z.enum(Object.keys(CHECK_LABELS) as CheckName[]).nullish(),
  reason: z.enum(ReviewReason).nullish(),
  /** A person's id, `me` or `nobody`. */
  assignee: z.string().max(100).nullish(),
});

export interface QueueScope extends z.infer<typeof queueFilterSchema> {
  projectId: number;
  personId: string;
  /** A reviewer's queue holds these alone. */
  ownLanguages?: string[];
}

/** True of every `page` with a pending review. An index serves it, which spares reading all the other pages. */
function isInReview(projectId: number | Prisma.Sql): Prisma.Sql {
  return Prisma.sql`page.project_id = ${projectId} AND page.status IN ('in_review', 'conflict')`;
}

/** The FROM and WHERE of the queue, with `item` and its `page`. What waits for its batch's sample must be asked for. */
export function queueItems(scope: Omit<QueueScope, 'category'>, inArticles?: Prisma.Sql): Prisma.Sql {
  const { projectId, language, stage, finding, reason, assignee } = scope;
  const assigneeId = assignee === 'me' ? scope.personId : assignee;
  const conditions = [
    reason ? Prisma.sql`item.reason = ${reason}::review_reason` : Prisma.sql`item.reason <> 'awaiting_sample'`,
    language && Prisma.sql`page.language = ${language}`,
    scope.ownLanguages && Prisma.sql`page.language = ANY(${scope.ownLanguages}::text[])`,
    stage && Prisma.sql`page.is_source = ${stage === 'source'}`,
    inArticles,
    finding &&
      Prisma.sql`EXISTS (SELECT FROM qa_results WHERE revision_id = item.revision_id AND score < 100
        AND jsonb_path_query_array(findings, '$[*].check') ? ${finding})`,
    assignee &&
      (assignee === 'nobody' ? Prisma.sql`item.assignee_id IS NULL` : Prisma.sql`item.assignee_id = ${assigneeId}`),
  ];
  return Prisma.sql`
    FROM review_items item JOIN pages page ON page.id = item.page_id
    WHERE item.project_id = ${projectId} AND item.status = 'pending'
      AND page.language = ANY(ARRAY(SELECT code FROM project_languages WHERE project_id = ${projectId}))
      AND ${Prisma.join(conditions.filter(Boolean), ' AND ')}`;
}

/** Likewise, within a category. Its articles are listed, so that the planner knows whether they are few or nearly all. */
export async function filteredItems(db: Tx, { category, ...scope }: QueueScope): Promise<Prisma.Sql> {
  if (!category) return queueItems(scope);
  const [articles] = await db.$queryRaw<{ ids: string }[]>`
    SELECT ARRAY(SELECT id FROM article_masters article WHERE ${inCategory(category)})::text AS ids`;
  return queueItems(
    scope,
    Prisma.sql`page.master_id = ANY(${articles!.ids}::integer[]) AND ${isInReview(scope.projectId)}`,
  );
}

/** The FROM and WHERE of the unfiltered queue, with `item` alone. It reads no page, so it is cheap to count often. */
export function waitingItems(projectId: number | Prisma.Sql): Prisma.Sql {
  return Prisma.sql`
    FROM review_items item
    WHERE item.project_id = ${projectId} AND item.status = 'pending' AND item.reason <> 'awaiting_sample'
      AND item.page_id NOT IN (
        SELECT id FROM pages page WHERE ${isInReview(projectId)}
          AND language <> ALL(ARRAY(SELECT code FROM project_languages WHERE project_id = ${projectId})))`;
}
