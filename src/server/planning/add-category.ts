import { UserError } from '@/domain/errors';
import type { Category } from '@/generated/prisma/client';
import type { Unit } from '@/server/database/unit-of-work';
import { findOpenCategory } from './category';
import { lockPlan } from './lock-plan';

interface NewCategory {
  projectId: number;
  parentId: number | null;
  name: string;
  description?: string;
}

/** Adds an editor's own category. It waits for approval like any other, since approval starts model work. */
export async function addCategory(
  unit: Unit,
  { projectId, parentId, name, description }: NewCategory,
): Promise<Category> {
  await lockPlan(unit.tx, projectId);
  const parent = parentId === null ? undefined : await findOpenCategory(unit.tx, projectId, parentId, 'categories');
  const [category] = await unit.tx.category.createManyAndReturn({
    data: { projectId, parentId, name, description, level: (parent?.level ?? 0) + 1 },
    skipDuplicates: true,
  });
  if (!category)
    throw new UserError(`There is a category named “${name}” here already; choose another name.`, 'conflict');
  unit.record({ type: 'category.added', projectId, data: { categoryId: category.id, name } });
  return category;
}
