import { found } from '@/domain/errors';
import type { Unit } from '@/server/database/unit-of-work';
import { findOpenCategory } from './category';
import { lockPlan } from './lock-plan';
import { titlesJob } from './planning-jobs';

/** Asks the model for one more batch of titles; with `likeIds`, for titles like those articles'. */
export async function requestTitles(
  unit: Unit,
  { projectId, categoryId, likeIds = [] }: { projectId: number; categoryId: number; likeIds?: number[] },
): Promise<void> {
  const { tx } = unit;
  await lockPlan(tx, projectId);
  await findOpenCategory(tx, projectId, categoryId, 'titles');
  await tx.articleMeta.updateMany({ where: { article: { categoryId }, isExample: true }, data: { isExample: false } });
  const examples = await tx.articleMeta.updateManyAndReturn({
    where: { article: { categoryId }, masterId: { in: likeIds } },
    data: { isExample: true },
  });
  if (likeIds.length > 0) found(examples[0], 'title');
  unit.enqueue(titlesJob(projectId, categoryId));
  unit.record({ type: 'titles.requested', projectId, data: { categoryId } });
}
