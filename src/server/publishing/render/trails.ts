import type { LiveCategory } from '@/domain/site/site';
import { Prisma } from '@/server/database/client';
import { jsonRows } from '@/server/database/json-rows';
import { inRun, LIVE_CATEGORY } from '@/server/publishing/release-sql';
import type { RenderContext } from './context';

/** From the top level down to a category; empty where that is not live in the language. */
export type TrailOf = (categoryId: number, language: string) => LiveCategory[];

export async function loadTrails({ db, runId }: RenderContext, categoryIds: readonly number[]): Promise<TrailOf> {
  const categories = await jsonRows<LiveCategory>(
    db,
    Prisma.sql`
      WITH RECURSIVE above AS (
        SELECT unnest(${categoryIds}::integer[]) AS id
        UNION
        SELECT (SELECT parent_id FROM category_records c WHERE category_id = above.id AND ${inRun('c', runId)} LIMIT 1)
        FROM above WHERE id > 0
      )
      SELECT ${LIVE_CATEGORY} FROM category_records c
      WHERE category_id = ANY(ARRAY(SELECT id FROM above)) AND ${inRun('c', runId)}`,
  );
  const byKey = new Map(categories.map((category) => [`${category.id} ${category.language}`, category]));
  const trailOf: TrailOf = (id, language) => {
    const category = byKey.get(`${id} ${language}`);
    return category ? [...trailOf(category.parentId, language), category] : [];
  };
  return trailOf;
}
