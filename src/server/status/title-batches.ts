import type { Intent } from '@/domain/intents';
import type { TitleStatus } from '@/generated/prisma/client';
import type { Db } from '@/server/database/client';
import { listOpenCategories, type OpenCategory } from '@/server/planning/list-open-categories';
import { titlesJob } from '@/server/planning/planning-jobs';
import { type PlanningWork, planningWork } from './planning-work';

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

export interface OpenBatch extends OpenCategory {
  titles: ListedTitle[];
  work: PlanningWork | null;
  /** No title in the project is approved yet. */
  isFirst: boolean;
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

/** The first categories that hold titles, and the titles of the chosen one, or else of the first that needs a decision. */
export async function titleBatches(
  db: Db,
  { projectId, categoryId }: { projectId: number; categoryId?: number | null },
): Promise<{ batches: OpenCategory[]; open: OpenBatch | null }> {
  const [batches, chosen] = await Promise.all([
    listOpenCategories(db, { projectId, level: 3 }),
    categoryId ? listOpenCategories(db, { projectId, level: 3, id: categoryId }) : [],
  ]);
  const batch = chosen[0] ?? batches[0];
  if (!batch) return { batches, open: null };
  const work = await planningWork(db, titlesJob(projectId, batch.id));
  const [titles, approved] = await Promise.all([
    listTitles(db, batch.id),
    db.article.count({ where: { projectId, titleStatus: 'approved' }, take: 1 }),
  ]);
  return { batches, open: { ...batch, titles, work, isFirst: approved === 0 } };
}
