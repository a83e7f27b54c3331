import { UserError } from '@/domain/errors';
import { isUniqueViolation } from '@/server/database/client';
import type { Unit } from '@/server/database/unit-of-work';
import { findCategory, isApproved } from './category';
import { lockPlan } from './lock-plan';
import { categoryNamesJob } from './planning-jobs';

interface Renaming {
  projectId: number;
  categoryId: number;
  name: string;
  description?: string;
}

/** Renames a category; an approved one is then transcreated again. */
export async function renameCategory(
  unit: Unit,
  { projectId, categoryId, name, description }: Renaming,
): Promise<void> {
  await lockPlan(unit.tx, projectId);
  const category = await findCategory(unit.tx, projectId, categoryId);
  if (name === category.name && (description ?? category.description) === category.description) return;
  try {
    await unit.tx.category.update({ where: { id: categoryId }, data: { name, description, isDemo: false } });
  } catch (error) {
    if (!isUniqueViolation(error)) throw error;
    throw new UserError(`There is a category named “${name}” here already; choose another name.`, 'conflict');
  }
  if (isApproved(category)) unit.enqueue(categoryNamesJob(projectId, categoryId));
  unit.record({ type: 'category.renamed', projectId, data: { categoryId, name } });
}
