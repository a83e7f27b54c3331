import { UserError } from '@/domain/errors';
import type { Unit } from '@/server/database/unit-of-work';
import { markSiteForRelease } from '@/server/publishing/mark-for-release';
import { branchesOf, isApproved } from './category';
import { lockPlan } from './lock-plan';

/** Closes categories and all that is under them. Their waiting jobs cancel themselves. Returns how many were closed. */
export async function rejectCategories(
  unit: Unit,
  { projectId, categoryIds }: { projectId: number; categoryIds: number[] },
): Promise<number> {
  await lockPlan(unit.tx, projectId);
  const branch = { projectId, ...branchesOf(categoryIds) };
  if (await unit.tx.article.findFirst({ where: { category: branch, titleStatus: 'approved' } })) {
    throw new UserError('There are approved titles under this category; reject them first.', 'conflict');
  }
  const categories = await unit.tx.category.findMany({ where: { ...branch, pillarQuality: { not: 'hitl_rejected' } } });
  await unit.tx.category.updateMany({ where: branch, data: { pillarQuality: 'hitl_rejected' } });
  await unit.tx.article.updateMany({
    where: { category: branch, titleStatus: 'proposed' },
    data: { titleStatus: 'rejected' },
  });
  for (const { id, name } of categories)
    unit.record({ type: 'category.rejected', projectId, data: { categoryId: id, name } });
  if (categories.some(isApproved)) await markSiteForRelease(unit, projectId);
  return categories.length;
}
