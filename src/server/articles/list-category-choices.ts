import { groupBy } from '@/domain/collections';
import type { Category } from '@/generated/prisma/client';
import type { Tx } from '@/server/database/client';
import { APPROVED } from '@/server/planning/category';

export type CategoryChoice = Pick<Category, 'id' | 'name' | 'level'>;

/** The approved categories, each followed by its descendants. */
export async function listCategoryChoices(db: Tx, projectId: number): Promise<CategoryChoice[]> {
  const categories = await db.category.findMany({
    where: { projectId, pillarQuality: { in: APPROVED } },
    select: { id: true, name: true, level: true, parentId: true },
    orderBy: { name: 'asc' },
  });
  const children = groupBy(categories, ({ parentId }) => parentId);
  const below = (parentId: number | null): CategoryChoice[] =>
    (children.get(parentId) ?? []).flatMap(({ id, name, level }) => [{ id, name, level }, ...below(id)]);
  return below(null);
}
