import { z } from 'zod';
import { indexById } from '@/domain/collections';
import { oneLine } from '@/domain/document/plain-text';
import { found, UserError } from '@/domain/errors';
import { JobCancelled } from '@/domain/jobs';
import type { CategoryText } from '@/domain/writing/tasks';
import type { Category, PillarQuality } from '@/generated/prisma/client';
import type { Prisma, Tx } from '@/server/database/client';
import { lineOfText } from '@/server/line-of-text';

export const APPROVED: PillarQuality[] = ['hitl_approved', 'auto_approved'];

export const categoryTextSchema = z.object({
  name: lineOfText('name', 120),
  description: z.string().max(500, 'Keep the description under 500 characters.').transform(oneLine).optional(),
});

export function isApproved<Node extends Category>(
  category: Node | null | undefined,
): category is Node & { pillarQuality: 'hitl_approved' | 'auto_approved' } {
  return !!category && APPROVED.includes(category.pillarQuality);
}

/** Selects some categories and all that are under them. */
export function branchesOf(ids: number[]): Prisma.CategoryWhereInput {
  const named = { in: ids };
  return { OR: [{ id: named }, { parentId: named }, { parent: { parentId: named } }] };
}

export function categoryClosed(): JobCancelled {
  return new JobCancelled('Its category is no longer approved.');
}

/** Where a job's proposals go: its category, or the one that it was merged into while the model wrote. */
export async function findHeir(tx: Tx, id: number): Promise<Category> {
  const category = await tx.category.findUnique({ where: { id } });
  const heir = category?.mergedIntoId
    ? await tx.category.findUnique({ where: { id: category.mergedIntoId } })
    : category;
  if (!isApproved(heir)) throw categoryClosed();
  return heir;
}

export async function findCategory(tx: Tx, projectId: number, id: number): Promise<Category> {
  return found(await tx.category.findFirst({ where: { id, projectId } }), 'category');
}

/** A category that things may be made under. Only an L3 holds titles, and only an L1 or L2 other categories. */
export async function findOpenCategory(
  tx: Tx,
  projectId: number,
  id: number,
  holds: 'categories' | 'titles',
): Promise<Category> {
  const category = await findCategory(tx, projectId, id);
  if ((category.level === 3) !== (holds === 'titles')) {
    throw new UserError('The tree has three levels, and titles belong to the third; choose another category.');
  }
  if (!isApproved(category)) throw new UserError(`“${category.name}” is not approved; approve it first.`, 'conflict');
  return category;
}

/** Categories by id, each with its path from L1 down to itself. */
export async function loadCategoryPaths(
  tx: Tx,
  ids: number[],
): Promise<Map<number, Category & { path: CategoryText[] }>> {
  const categories = await tx.category.findMany({
    where: { id: { in: ids } },
    include: { parent: { include: { parent: true } } },
  });
  return indexById(
    categories.map((category) => ({
      ...category,
      path: [category.parent?.parent, category.parent, category].flatMap((node) =>
        node ? { name: node.name, description: node.description } : [],
      ),
    })),
  );
}
