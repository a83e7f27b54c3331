import type { Intent } from '@/domain/intents';
import type { TitleStatus } from '@/generated/prisma/client';
import type { Db } from '@/server/database/client';
import { APPROVED } from '@/server/planning/category';
import { titlesJob } from '@/server/planning/planning-jobs';
import { type PlanningWork, planningWork } from './planning-work';

/** An approved third-level category. */
export interface Batch {
  id: number;
  name: string;
  /** The two levels above it. */
  branch: string;
  waiting: number;
}

export interface ListedTitle {
  id: number;
  title: string;
  status: TitleStatus;
  intent: Intent;
  targetWordCount: number;
  refusal: string | null;
  /** Its source page, once that has a text. */
  pageId: number | null;
}

export interface OpenBatch extends Batch {
  titles: ListedTitle[];
  work: PlanningWork | null;
  /** No title in the project is approved yet. */
  isFirst: boolean;
}

function listBatches(db: Db, projectId: number): Promise<Batch[]> {
  return db.$queryRaw`
    SELECT l3.id, l3.name, l1.name || ' › ' || l2.name AS branch, coalesce(proposed.count, 0)::int AS waiting
    FROM categories l3 JOIN categories l2 ON l2.id = l3.parent_id JOIN categories l1 ON l1.id = l2.parent_id
    LEFT JOIN (
      SELECT category_id, count(*) FROM article_masters WHERE project_id = ${projectId} AND title_status = 'proposed' GROUP BY 1
    ) proposed ON proposed.category_id = l3.id
    WHERE l3.project_id = ${projectId} AND l3.pillar_quality::text = ANY(${APPROVED}::text[])
    ORDER BY l1.id, l2.id, l3.id`;
}

function listTitles(db: Db, categoryId: number): Promise<ListedTitle[]> {
  return db.$queryRaw`
    SELECT article.id, coalesce(head.title, meta.title) AS title, title_status::text AS status, intent_type AS intent,
      target_word_count AS "targetWordCount", refusal, head.page_id AS "pageId"
    FROM article_masters article JOIN article_metas meta ON meta.master_id = article.id
    LEFT JOIN pages page ON page.master_id = article.id AND page.is_source AND title_status = 'approved'
    LEFT JOIN generated_contents head ON head.id = page.head_revision_id
    WHERE category_id = ${categoryId} ORDER BY article.id`;
}

/** The categories that hold titles, and the titles of the chosen one, or else of the first that needs a decision. */
export async function titleBatches(
  db: Db,
  { projectId, categoryId }: { projectId: number; categoryId?: number | null },
): Promise<{ batches: Batch[]; open: OpenBatch | null }> {
  const batches = await listBatches(db, projectId);
  const batch = batches.find(({ id }) => id === categoryId) ?? batches.find(({ waiting }) => waiting > 0) ?? batches[0];
  if (!batch) return { batches, open: null };
  const work = await planningWork(db, titlesJob(projectId, batch.id));
  const [titles, approved] = await Promise.all([
    listTitles(db, batch.id),
    db.article.count({ where: { projectId, titleStatus: 'approved' }, take: 1 }),
  ]);
  return { batches, open: { ...batch, titles, work, isFirst: approved === 0 } };
}
