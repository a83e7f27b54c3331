import { UserError } from '@/domain/errors';
import { writingJob } from '@/server/content/content-jobs';
import { resumePages } from '@/server/content/skip-pages';
import type { Unit } from '@/server/database/unit-of-work';
import { sourceLanguageOf } from '@/server/languages/list-languages';
import { isApproved } from './category';
import { lockPlan } from './lock-plan';
import { refusalMessage, vetTitles } from './vet-titles';

/** Approves titles and has their articles drafted. Returns how many. */
export async function approveTitles(
  unit: Unit,
  { projectId, masterIds }: { projectId: number; masterIds: number[] },
): Promise<number> {
  const { tx } = unit;
  await lockPlan(tx, projectId);
  const articles = await tx.article.findMany({
    where: { projectId, id: { in: masterIds }, titleStatus: { not: 'approved' } },
    include: { category: true, meta: true },
    orderBy: { id: 'asc' },
  });
  const closed = articles.find(({ category }) => category && !isApproved(category))?.category;
  if (closed) throw new UserError(`“${closed.name}” is not approved; approve it before its titles.`, 'conflict');
  // A proposal holds its subject already; any other title may have met a rival since, or lost one.
  const returning = articles.filter(({ titleStatus }) => titleStatus !== 'proposed');
  const refused = (
    await vetTitles(
      tx,
      projectId,
      returning.map(({ meta }) => meta!.title),
    )
  ).find(({ refusal }) => refusal);
  if (refused) throw new UserError(refusalMessage(refused), 'conflict');

  const ids = articles.map(({ id }) => id);
  await tx.article.updateMany({ where: { id: { in: ids } }, data: { titleStatus: 'approved' } });
  await tx.articleMeta.updateMany({ where: { masterId: { in: ids } }, data: { refusal: null } });
  await resumePages(unit, { projectId, masterId: { in: returning.map(({ id }) => id) } });
  const language = await sourceLanguageOf(tx, projectId);
  const pages = await tx.page.createManyAndReturn({
    data: ids.map((masterId) => ({ projectId, masterId, language, isSource: true, status: 'writing' })),
    skipDuplicates: true,
  });
  for (const page of pages) unit.enqueue(writingJob(page));
  for (const masterId of ids) unit.record({ type: 'title.approved', projectId, data: { masterId } });
  return ids.length;
}
