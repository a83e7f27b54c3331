import type { Db } from '@/server/database/client';

/** As many as one decision may name. */
export const MOST_DECIDED = 5000;

/** The ids of all that waits for a decision under a category, or in the whole plan: categories by level, and titles. */
export async function listProposals(
  db: Db,
  { projectId, categoryId }: { projectId: number; categoryId?: number },
): Promise<{ levels: number[][]; titles: number[] }> {
  const below = categoryId ? { OR: [{ parentId: categoryId }, { parent: { parentId: categoryId } }] } : {};
  const first = { select: { id: true }, orderBy: { id: 'asc' }, take: MOST_DECIDED } as const;
  const [titles, ...levels] = await Promise.all([
    db.article.findMany({
      where: { projectId, titleStatus: 'proposed', category: categoryId ? { OR: [{ id: categoryId }, below] } : {} },
      ...first,
    }),
    ...[1, 2, 3].map((level) =>
      db.category.findMany({ where: { projectId, level, pillarQuality: 'hitl_pending', ...below }, ...first }),
    ),
  ]);
  return { levels: levels.map((level) => level.map(({ id }) => id)), titles: titles.map(({ id }) => id) };
}
