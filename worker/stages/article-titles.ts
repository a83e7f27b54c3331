import type { TitleTask } from '@/domain/writing/tasks';
import { keywordsForCategory, prioritizeArticles } from '@/server/files/keyword-demand';
import { categoryClosed, findHeir, isApproved, loadCategoryPaths } from '@/server/planning/category';
import { insertArticles } from '@/server/planning/insert-articles';
import { lockPlan } from '@/server/planning/lock-plan';
import { vetTitles } from '@/server/planning/vet-titles';
import type { Stage } from '@worker/queue/stage';
import { scopeOf, type Services } from '@worker/services';
import { loadWriters } from '@worker/writing/load-writers';
import type { Writer, Written } from '@worker/writing/writer';

interface Input {
  writer: Writer;
  task: TitleTask;
  exampleIds: number[];
}

/** Proposes a batch of titles for an approved L3. Rules class them, and refuse those that would compete. */
export function articleTitlesStage(services: Services): Stage<'article_titles', Input, Written<string[]>> {
  const { db } = services;
  return {
    name: 'article_titles',

    async load(jobs) {
      const ids = jobs.map((job) => job.payload.categoryId);
      const writers = await loadWriters(
        services,
        jobs.map((job) => job.projectId),
      );
      const categories = await loadCategoryPaths(db, ids);
      const articles = await db.article.findMany({
        where: { categoryId: { in: ids } },
        include: { meta: true },
        orderBy: { id: 'asc' },
      });
      return jobs.map(({ projectId, payload: { categoryId } }) => {
        const category = categories.get(categoryId);
        if (!isApproved(category)) return categoryClosed();
        const own = articles.filter((article) => article.categoryId === categoryId).map(({ meta }) => meta!);
        const examples = own.filter(({ isExample }) => isExample);
        return {
          writer: writers.get(projectId)!,
          task: {
            path: category.path,
            existing: own.map(({ title }) => title),
            like: examples.map(({ title }) => title),
          },
          exampleIds: examples.map(({ masterId }) => masterId),
        };
      });
    },

    async run({ writer, task }, job, signal) {
      const keywords = await keywordsForCategory(db, job.projectId, task.path.at(-1)!.name);
      return writer.proposeTitles(scopeOf(job, signal), { ...task, keywords });
    },

    async save(unit, finished) {
      const { tx } = unit;
      await lockPlan(tx, ...finished.map(({ job }) => job.projectId));
      for (const { job, input, result } of finished) {
        const { projectId } = job;
        const { id: categoryId } = await findHeir(tx, job.payload.categoryId);
        await tx.articleMeta.updateMany({ where: { masterId: { in: input.exampleIds } }, data: { isExample: false } });
        const titles = await vetTitles(tx, projectId, result.value);
        const ids = await insertArticles(
          tx,
          projectId,
          titles.map((title) => ({
            ...title,
            categoryId,
            isDemo: result.isDemo,
            titleStatus: title.refusal ? 'refused' : 'proposed',
          })),
        );
        await prioritizeArticles(tx, projectId, ids);
        const refused = titles.filter(({ refusal }) => refusal).length;
        unit.record({ type: 'titles.proposed', projectId, data: { categoryId, count: titles.length, refused } });
      }
    },
  };
}
