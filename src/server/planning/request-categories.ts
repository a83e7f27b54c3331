import { found } from '@/domain/errors';
import type { Unit } from '@/server/database/unit-of-work';
import { findOpenCategory } from './category';
import { lockPlan } from './lock-plan';
import { categoriesJob } from './planning-jobs';

/** Asks the model for more categories under a parent, or at the first level; with `likeIds`, for more like those. */
export async function requestCategories(
  unit: Unit,
  { projectId, parentId, likeIds = [] }: { projectId: number; parentId: number | null; likeIds?: number[] },
): Promise<void> {
  const { tx } = unit;
  await lockPlan(tx, projectId);
  if (parentId !== null) await findOpenCategory(tx, projectId, parentId, 'categories');
  await tx.category.updateMany({ where: { projectId, parentId, isExample: true }, data: { isExample: false } });
  const examples = await tx.category.updateManyAndReturn({
    where: { projectId, parentId, id: { in: likeIds } },
    data: { isExample: true },
  });
  if (likeIds.length > 0) found(examples[0], 'category');
  unit.enqueue(categoriesJob(projectId, parentId));
  unit.record({ type: 'categories.requested', projectId, data: { parentId } });
}
