import { type Listing, ROWS_SHOWN } from '@/domain/site/listing';
import type { Credit, Picture } from '@/domain/site/site';
import { Prisma, type Tx } from '@/server/database/client';
import { jsonRows } from '@/server/database/json-rows';

export interface ListedImage extends Picture {
  credit: Credit | null;
  alts: Record<string, string>;
  /** The articles that it is the cover of. */
  covers: { masterId: number; title: string }[];
}

type Search = { projectId: number } & Listing;

export function listImages(db: Tx, { projectId, search, offset }: Search): Promise<ListedImage[]> {
  return jsonRows(
    db,
    Prisma.sql`
      SELECT name, width, height, hotlink, credit, alts, ARRAY(
        SELECT json_build_object('masterId', master_id, 'title', title) FROM article_covers JOIN article_metas USING (master_id)
        WHERE project_id = ${projectId} AND image_name = name ORDER BY master_id) AS covers
      FROM site_images WHERE project_id = ${projectId} AND strpos(lower(name || alts::text), lower(${search})) > 0
      ORDER BY created_at DESC, name LIMIT ${ROWS_SHOWN + 1} OFFSET ${offset}`,
  );
}

/** Articles to choose from, those without a cover first. */
export function findCoverArticles(
  db: Tx,
  { projectId, search }: Search,
): Promise<{ masterId: number; title: string; cover: string | null }[]> {
  return jsonRows(
    db,
    Prisma.sql`
      SELECT article.id AS "masterId", title, image_name AS cover FROM article_masters article
      JOIN article_metas meta ON meta.master_id = article.id
      LEFT JOIN article_covers cover ON cover.master_id = article.id
      WHERE article.project_id = ${projectId} AND title_status = 'approved' AND strpos(lower(title), lower(${search})) > 0
      ORDER BY image_name IS NOT NULL, article.id DESC LIMIT 8`,
  );
}
