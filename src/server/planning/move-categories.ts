import { UserError } from '@/domain/errors';
import { isUniqueViolation } from '@/server/database/client';
import type { Unit } from '@/server/database/unit-of-work';
import { findCategory, findOpenCategory, isApproved } from './category';
import { followTree, lineOf, recordSuccessors, requireNames } from './hand-over';
import { lockPlan } from './lock-plan';

/** Puts categories, with all that is under them, under another approved one. Each keeps its level and its address. */
export async function moveCategories(
  unit: Unit,
  { projectId, categoryIds, parentId }: { projectId: number; categoryIds: number[]; parentId: number },
): Promise<void> {
  const { tx } = unit;
  await lockPlan(tx, projectId);
  const parent = await findOpenCategory(tx, projectId, parentId, 'categories');
  const line = await lineOf(tx, projectId, parentId);
  let changesSite = false;
  for (const categoryId of categoryIds) {
    const category = await findCategory(tx, projectId, categoryId);
    const { name, level } = category;
    if (level !== parent.level + 1) {
      throw new UserError(`“${name}” stays at level ${level}, so it cannot go under “${parent.name}”; choose another.`);
    }
    if (category.parentId === parentId) continue;
    await requireNames(tx, category, line);
    try {
      await tx.category.update({ where: { id: categoryId }, data: { parentId } });
    } catch (error) {
      if (!isUniqueViolation(error)) throw error;
      throw new UserError(`“${parent.name}” has a category named “${name}”; merge the two, or rename one.`, 'conflict');
    }
    if (isApproved(category)) {
      await recordSuccessors(tx, projectId, await lineOf(tx, projectId, category.parentId!), line);
      changesSite = true;
    }
    unit.record({ type: 'category.relocated', projectId, data: { categoryId, name, parentId } });
  }
  if (changesSite) await followTree(unit, projectId);
}
