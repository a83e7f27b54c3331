import { groupBy } from '@/domain/collections';
import type { Category } from '@/generated/prisma/client';
import type { Tx } from '@/server/database/client';
import { APPROVED } from './category';

export type TreeNode = Pick<Category, 'id' | 'name' | 'level' | 'parentId'>;

/** The approved categories, each followed by its descendants. */
export async function listApprovedTree(db: Tx, projectId: number, siblingsBy: 'id' | 'name'): Promise<TreeNode[]> {
  const categories = await db.category.findMany({
    where: { projectId, pillarQuality: { in: APPROVED } },
    select: { id: true, name: true, level: true, parentId: true },
    orderBy: { [siblingsBy]: 'asc' },
  });
  const children = groupBy(categories, ({ parentId }) => parentId);
  const below = (parentId: number | null): TreeNode[] =>
    (children.get(parentId) ?? []).flatMap((node) => [node, ...below(node.id)]);
  return below(null);
}
