import { found, UserError } from '@/domain/errors';
import { languageName } from '@/domain/languages';
import type { Category } from '@/generated/prisma/client';
import type { Tx } from '@/server/database/client';
import type { Unit } from '@/server/database/unit-of-work';
import { refreshTopics } from '@/server/library/load-topics';
import { markSiteForRelease } from '@/server/publishing/mark-for-release';

/** The ids of a category and of those above it, from the top down. */
export async function lineOf(tx: Tx, projectId: number, id: number): Promise<number[]> {
  const category = await tx.category.findFirst({ where: { id, projectId }, include: { parent: true } });
  const { parent } = found(category, 'category');
  return [parent?.parentId, parent?.id, id].filter((above) => typeof above === 'number');
}

/** A category is on the site only where those above it have a name, so a branch must not go under one that lacks it. */
export async function requireNames(tx: Tx, leaving: Category, line: number[]): Promise<void> {
  const [unnamed] = await tx.$queryRaw<{ name: string; language: string }[]>`
    SELECT category.name, live.language FROM categories category, category_records live
    WHERE category.id = ANY(${line}::integer[]) AND live.category_id = ${leaving.id} AND live.to_run IS NULL
      AND live.language IN (SELECT code FROM project_languages WHERE project_id = ${leaving.projectId})
      AND NOT EXISTS (SELECT FROM category_translations WHERE category_id = category.id AND language = live.language)
    LIMIT 1`;
  if (!unnamed) return;
  throw new UserError(
    `“${leaving.name}” is live in ${languageName(unnamed.language)}, in which “${unnamed.name}” has no name yet; try again once its job under Jobs is done.`,
    'conflict',
  );
}

/** Notes, level by level, that pages went from one line of categories to another. */
export async function recordSuccessors(tx: Tx, projectId: number, from: number[], to: number[]): Promise<void> {
  await tx.categorySuccessor.createMany({
    data: from
      .map((categoryId, at) => ({ projectId, categoryId, successorId: to[at]! }))
      .filter(({ categoryId, successorId }) => categoryId !== successorId),
  });
}

/** Has the site and the library follow the tree's new shape. */
export async function followTree(unit: Unit, projectId: number): Promise<void> {
  await markSiteForRelease(unit, projectId);
  await refreshTopics(unit, projectId);
}
