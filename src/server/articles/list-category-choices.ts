import type { Category } from '@/generated/prisma/client';
import type { Tx } from '@/server/database/client';
import { listApprovedTree } from '@/server/planning/approved-tree';

export type CategoryChoice = Pick<Category, 'id' | 'name' | 'level'>;

/** The approved categories, each followed by its descendants. */
export async function listCategoryChoices(db: Tx, projectId: number): Promise<CategoryChoice[]> {
  return (await listApprovedTree(db, projectId, 'name')).map(({ id, name, level }) => ({ id, name, level }));
}
