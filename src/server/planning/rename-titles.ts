import { indexById } from '@/domain/collections';
import { found, UserError } from '@/domain/errors';
import type { Unit } from '@/server/database/unit-of-work';
import { prioritizeArticles } from '@/server/files/keyword-demand';
import { findOpenCategory } from './category';
import { lockPlan } from './lock-plan';
import { refusalMessage, vetTitles } from './vet-titles';

/**
 * Rewords titles that are not approved yet, all or none. Each is classed and ranked again, and a refused or rejected one is
 * proposed again.
 */
export async function renameTitles(
  unit: Unit,
  { projectId, titles }: { projectId: number; titles: { masterId: number; title: string }[] },
): Promise<void> {
  const { tx } = unit;
  await lockPlan(tx, projectId);
  const ids = titles.map(({ masterId }) => masterId);
  const articles = indexById(await tx.article.findMany({ where: { id: { in: ids }, projectId } }));
  if (ids.some((id) => found(articles.get(id), 'title').titleStatus === 'approved')) {
    throw new UserError('This title is approved already; change it in the article’s source text.', 'conflict');
  }
  for (const categoryId of new Set([...articles.values()].flatMap((article) => article.categoryId ?? []))) {
    await findOpenCategory(tx, projectId, categoryId, 'titles');
  }
  const wordings = titles.map(({ title }) => title);
  for (const [at, vetted] of (await vetTitles(tx, projectId, wordings, ids)).entries()) {
    if (vetted.refusal) throw new UserError(refusalMessage(vetted), 'conflict');
    const { intentType, targetWordCount, ...meta } = vetted;
    await tx.article.update({
      where: { id: ids[at]! },
      data: {
        intentType,
        targetWordCount,
        priority: 0,
        titleStatus: 'proposed',
        meta: { update: { ...meta, isDemo: false } },
      },
    });
    unit.record({ type: 'title.renamed', projectId, data: { masterId: ids[at]! } });
  }
  await prioritizeArticles(tx, projectId, ids);
}
