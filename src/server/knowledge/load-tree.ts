import { indexById } from '@/domain/collections';
import type { Category } from '@/generated/prisma/client';
import type { Tx } from '@/server/database/client';
import { APPROVED } from '@/server/planning/category';

export interface Tree {
  /** The approved categories, each before its children. */
  categories: Pick<Category, 'id' | 'name' | 'level' | 'parentId'>[];
  /** A topic and those above it, nearest first; null is the whole project. Empty unless all of them are approved. */
  lineOf: (categoryId: number | null) => (number | null)[];
}

export async function loadTree(tx: Tx, projectIds: readonly number[]): Promise<Tree> {
  const categories = await tx.category.findMany({
    where: { projectId: { in: [...projectIds] }, pillarQuality: { in: APPROVED } },
    select: { id: true, name: true, level: true, parentId: true },
    orderBy: [{ level: 'asc' }, { parentId: 'asc' }, { id: 'asc' }],
  });
  const byId = indexById(categories);
  const lineOf: Tree['lineOf'] = (id) => {
    if (id === null) return [null];
    const above = byId.has(id) ? lineOf(byId.get(id)!.parentId) : [];
    return above.length > 0 ? [id, ...above] : [];
  };
  return { categories, lineOf };
}
