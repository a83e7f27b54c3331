import { UserError } from '@/domain/errors';
import type { Unit } from '@/server/database/unit-of-work';
import { APPROVED, isApproved } from './category';
import { lockPlan } from './lock-plan';
import { categoriesJob, categoryNamesJob, titlesJob } from './planning-jobs';

/** Opens categories: each is transcreated, and gets the next level or, at the third, its titles. Returns how many. */
export async function approveCategories(
  unit: Unit,
  { projectId, categoryIds }: { projectId: number; categoryIds: number[] },
): Promise<number> {
  await lockPlan(unit.tx, projectId);
  const categories = await unit.tx.category.findMany({
    where: { projectId, id: { in: categoryIds }, pillarQuality: { notIn: APPROVED } },
    include: { parent: true, _count: { select: { children: true, articles: true } } },
  });
  const closed = categories.find(({ parent }) => parent && !isApproved(parent))?.parent;
  if (closed) throw new UserError(`“${closed.name}” is not approved; approve it before what is under it.`, 'conflict');

  await unit.tx.category.updateMany({
    where: { id: { in: categories.map(({ id }) => id) } },
    data: { pillarQuality: unit.actor.kind === 'person' ? 'hitl_approved' : 'auto_approved', mergedIntoId: null },
  });
  for (const { id, name, level, _count } of categories) {
    unit.enqueue(categoryNamesJob(projectId, id));
    // One that was approved before keeps what was made for it then.
    if (_count.children + _count.articles === 0)
      unit.enqueue(level === 3 ? titlesJob(projectId, id) : categoriesJob(projectId, id));
    unit.record({ type: 'category.approved', projectId, data: { categoryId: id, name } });
  }
  return categories.length;
}
