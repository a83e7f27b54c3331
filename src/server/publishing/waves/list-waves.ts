import { type Listing, ROWS_SHOWN } from '@/domain/site/listing';
import { Prisma, type Tx } from '@/server/database/client';
import { jsonRows } from '@/server/database/json-rows';
import { WAVE } from '@/server/publishing/schedule';
import { IS_TO_COME } from './assign-waves';

export interface ArticleToCome {
  masterId: number;
  title: string;
  priority: number;
  wave: number;
  byHand: boolean;
}

/** Oldest first, so that a row stays where it is when its wave changes. */
export function listArticlesToCome(
  db: Tx,
  { projectId, search, offset }: { projectId: number } & Listing,
): Promise<ArticleToCome[]> {
  return jsonRows(
    db,
    Prisma.sql`
      SELECT article.id AS "masterId", title, priority, ${WAVE} AS wave, by_hand IS TRUE AS "byHand"
      FROM article_masters article
      JOIN article_metas meta ON meta.master_id = article.id
      LEFT JOIN publication_waves assigned ON assigned.master_id = article.id
      WHERE project_id = ${projectId} AND ${IS_TO_COME} AND strpos(lower(title), lower(${search})) > 0
      ORDER BY article.id LIMIT ${ROWS_SHOWN + 1} OFFSET ${offset}`,
  );
}
