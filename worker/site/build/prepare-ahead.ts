import { Prisma } from '@/server/database/client';
import { jsonRows, type RawDb } from '@/server/database/json-rows';
import type { PageText } from '@/server/publishing/render/context';
import { cachedBodies } from './body-cache';

export interface Ahead {
  pageIds: number[];
  cacheFolder: string;
}

/** Renders the approved texts of these pages' articles into the cache, which needs nothing of the draft. */
export async function prepareAhead(db: RawDb, { pageIds, cacheFolder }: Ahead): Promise<void> {
  const pages = await jsonRows<PageText>(
    db,
    Prisma.sql`
      SELECT page.id AS "pageId", master_id AS "masterId", revision.id AS "revisionId", content_sha256 AS "publishedSha256"
      FROM pages page JOIN generated_contents revision ON revision.id = page.approved_revision_id
      WHERE master_id = ANY(ARRAY(SELECT master_id FROM pages WHERE id = ANY(${pageIds}::integer[])))`,
  );
  await cachedBodies(cacheFolder)(db, pages);
}
