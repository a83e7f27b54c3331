import type { CheckName, Verdict } from '@/domain/qa/report';
import type { ReviewReason } from '@/generated/prisma/client';
import { Prisma, type Tx } from '@/server/database/client';
import { filteredItems, type QueueScope } from './queue-filter';

export interface QueueItem {
  pageId: number;
  revisionId: number;
  title: string;
  language: string;
  isSource: boolean;
  category: string | null;
  reason: ReviewReason;
  hasConflict: boolean;
  score: number | null;
  verdict: Verdict | null;
  checks: CheckName[];
  assignee: string | null;
  createdAt: Date;
}

export interface Queue {
  items: QueueItem[];
  total: number;
  /** Counting stops well past the page, so that a long queue opens as quickly as a short one. */
  hasUncounted: boolean;
  pageSize: number;
}

const PAGE_SIZE = 50;
const COUNTED_AHEAD = 1000;

/** One page of what waits for a person, riskiest first. Pages count from 1. */
export async function listQueue(db: Tx, scope: QueueScope & { page: number }): Promise<Queue> {
  const offset = (scope.page - 1) * PAGE_SIZE;
  const most = offset + COUNTED_AHEAD;
  const found = await db.$queryRaw<{ id: number }[]>`
    SELECT item.id ${await filteredItems(db, scope)} ORDER BY item.risk DESC, item.id LIMIT ${most + 1}`;
  const items = await db.$queryRaw<QueueItem[]>`
    SELECT item.page_id AS "pageId", item.revision_id AS "revisionId", revision.title, page.language,
      page.is_source AS "isSource", category.name AS category, item.reason::text,
      page.status = 'conflict' AS "hasConflict", qa.score, qa.verdict::text,
      ARRAY(SELECT DISTINCT finding->>'check' FROM jsonb_array_elements(qa.findings) finding ORDER BY 1) AS checks,
      person.name AS assignee, item.created_at AS "createdAt"
    FROM review_items item
    JOIN pages page ON page.id = item.page_id
    JOIN generated_contents revision ON revision.id = item.revision_id
    JOIN article_masters article ON article.id = page.master_id
    LEFT JOIN categories category ON category.id = article.category_id
    LEFT JOIN qa_results qa ON qa.revision_id = item.revision_id
    LEFT JOIN users person ON person.id = item.assignee_id
    WHERE item.id = ANY(${found.slice(offset, offset + PAGE_SIZE).map(({ id }) => id)}::integer[])
    ORDER BY item.risk DESC, item.id`;
  return { items, total: Math.min(found.length, most), hasUncounted: found.length > most, pageSize: PAGE_SIZE };
}

/** The page that follows this one in the queue. After the last comes the first. */
export async function findNextInQueue(db: Tx, scope: QueueScope & { pageId: number }): Promise<number | null> {
  const { projectId, pageId } = scope;
  const own = await db.reviewItem.findFirst({ where: { projectId, pageId, status: 'pending' } });
  const places = own
    ? [Prisma.sql`item.risk = ${own.risk} AND item.id > ${own.id}`, Prisma.sql`item.risk < ${own.risk}`]
    : [];
  const items = await filteredItems(db, scope);
  for (const place of [...places, Prisma.sql`item.page_id <> ${pageId}`]) {
    const [next] = await db.$queryRaw<{ id: number }[]>`
      SELECT page.id ${items} AND ${place} ORDER BY item.risk DESC, item.id LIMIT 1`;
    if (next) return next.id;
  }
  return null;
}
