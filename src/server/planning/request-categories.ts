import type { Unit } from '@/server/database/unit-of-work';
import { findOpenCategory } from './category';
import { categoriesJob } from './planning-jobs';

/** Asks the model for categories under a parent, or for the first level, besides those that are there. */
export async function requestCategories(
  unit: Unit,
  { projectId, parentId }: { projectId: number; parentId: number | null },
): Promise<void> {
  if (parentId !== null) await findOpenCategory(unit.tx, projectId, parentId, 'categories');
  unit.enqueue(categoriesJob(projectId, parentId));
}
