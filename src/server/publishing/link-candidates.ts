import { groupBy } from '@/domain/collections';
import type { Tx } from '@/server/database/client';
import { IS_WITHDRAWN } from './release-sql';

const FROM_OWN_CATEGORY = 8;
const FROM_NEIGHBOURS = 4;

/**
 * For each article, the others that its draft may link to: approved titles of its category, then of the categories
 * beside it. The nearest ids are taken, so that links spread over a category and a repeated request stays the same.
 */
export async function linkCandidates(
  db: Tx,
  masterIds: readonly number[],
): Promise<Map<number, { masterId: number; title: string }[]>> {
  const rows = await db.$queryRaw<{ sourceId: number; masterId: number; title: string }[]>`
    SELECT source.id AS "sourceId", near.id AS "masterId", meta.title
    FROM article_masters source
    JOIN categories own ON own.id = source.category_id
    CROSS JOIN LATERAL (
      SELECT other.id, other.category_id = own.id AS is_own,
        row_number() OVER (PARTITION BY other.category_id = own.id ORDER BY abs(other.id - source.id), other.id) AS rank
      FROM categories beside
      JOIN article_masters other ON other.category_id = beside.id
      WHERE beside.parent_id = own.parent_id AND beside.pillar_quality IN ('hitl_approved', 'auto_approved')
        AND other.id <> source.id AND other.title_status = 'approved'
        AND NOT EXISTS (
          SELECT FROM pages page WHERE master_id = other.id AND is_source
            AND (${IS_WITHDRAWN} OR (status IN ('rejected', 'skipped') AND approved_revision_id IS NULL)))
    ) near
    JOIN article_metas meta ON meta.master_id = near.id
    WHERE source.id = ANY(${masterIds}::integer[])
      AND rank <= CASE WHEN is_own THEN ${FROM_OWN_CATEGORY}::integer ELSE ${FROM_NEIGHBOURS}::integer END
    ORDER BY is_own DESC, rank`;
  const bySource = groupBy(rows, (row) => row.sourceId);
  return new Map(
    masterIds.map((id) => [id, (bySource.get(id) ?? []).map(({ masterId, title }) => ({ masterId, title }))]),
  );
}
