import type { Unit } from '@/server/database/unit-of-work';
import { lockPlan } from '@/server/planning/lock-plan';
import { categoriesJob } from '@/server/planning/planning-jobs';
import { retireArticles } from '@/server/planning/reject-titles';
import { markSiteForRelease } from '@/server/publishing/mark-for-release';
import { catchUp } from '@/server/work/catch-up';

/**
 * Moves a project from the demo to a real model. The demo's titles and categories go, unless a person has written under
 * them; its text in everything else is written again. The caller makes sure that a real model is there.
 */
export async function leaveDemo(unit: Unit, { projectId }: { projectId: number }): Promise<void> {
  const { tx } = unit;
  await lockPlan(tx, projectId);
  const { count } = await tx.projectSettings.updateMany({
    where: { projectId, usesDemoModel: true },
    data: { usesDemoModel: false },
  });
  if (count === 0) return;

  const untouched = {
    projectId,
    meta: { isDemo: true },
    pages: { none: { revisions: { some: { authorKind: 'person' as const } } } },
  };
  const masterIds = (await tx.article.findMany({ where: untouched, select: { id: true } })).map(({ id }) => id);
  await retireArticles(unit, projectId, masterIds);
  await tx.article.updateMany({ where: { id: { in: masterIds } }, data: { categoryId: null } });
  await tx.article.deleteMany({ where: { id: { in: masterIds }, pages: { none: {} } } });
  let removed = 0;
  for (const level of [3, 2, 1]) {
    const empty = { projectId, level, isDemo: true, children: { none: {} }, articles: { none: {} } };
    removed = (await tx.category.deleteMany({ where: empty })).count;
  }
  if (removed > 0) unit.enqueue(categoriesJob(projectId, null));

  await catchUp(unit, projectId);
  await markSiteForRelease(unit, projectId);
  unit.record({ type: 'project.changed', projectId, data: { setting: 'model' } });
}
