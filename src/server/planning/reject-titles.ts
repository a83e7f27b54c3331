import { UserError } from '@/domain/errors';
import { lockArticles } from '@/server/content/lock-articles';
import { skipPages } from '@/server/content/skip-pages';
import type { Unit } from '@/server/database/unit-of-work';
import { lockPlan } from './lock-plan';

/** Rejects titles. Work on their articles stops, and what was written is kept. Returns how many. */
export async function rejectTitles(
  unit: Unit,
  { projectId, masterIds }: { projectId: number; masterIds: number[] },
): Promise<number> {
  await lockPlan(unit.tx, projectId);
  await lockArticles(unit.tx, masterIds);
  if (
    await unit.tx.page.findFirst({
      where: { projectId, masterId: { in: masterIds }, approvedRevisionId: { not: null } },
    })
  ) {
    throw new UserError(
      'An article with this title is approved already; withdraw it under Publishing instead.',
      'conflict',
    );
  }
  return retireArticles(unit, projectId, masterIds);
}

/** Rejects articles whatever their state, which takes their pages off the site. */
export async function retireArticles(unit: Unit, projectId: number, masterIds: number[]): Promise<number> {
  const articles = await unit.tx.article.updateManyAndReturn({
    where: { projectId, id: { in: masterIds }, titleStatus: { not: 'rejected' } },
    data: { titleStatus: 'rejected' },
  });
  await skipPages(unit, { projectId, masterId: { in: masterIds } });
  for (const { id } of articles) unit.record({ type: 'title.rejected', projectId, data: { masterId: id } });
  return articles.length;
}
