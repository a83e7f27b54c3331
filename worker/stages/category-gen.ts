import type { CategoryTask, CategoryText } from '@/domain/writing/tasks';
import { approveCategories } from '@/server/planning/approve-categories';
import { categoryClosed, findHeir, isApproved, loadCategoryPaths } from '@/server/planning/category';
import { lockPlan } from '@/server/planning/lock-plan';
import type { Stage } from '@worker/queue/stage';
import { scopeOf, type Services } from '@worker/services';
import { loadWriters } from '@worker/writing/load-writers';
import type { Writer, Written } from '@worker/writing/writer';

interface Input {
  writer: Writer;
  task: CategoryTask;
  exampleIds: number[];
}

/** Proposes one level of the tree: the first, or the children of an approved category. */
export function categoryGenStage(services: Services): Stage<'category_gen', Input, Written<CategoryText[]>> {
  const { db } = services;
  return {
    name: 'category_gen',

    async load(jobs) {
      const writers = await loadWriters(
        services,
        jobs.map((job) => job.projectId),
      );
      const parents = await loadCategoryPaths(
        db,
        jobs.flatMap((job) => job.payload.parentId ?? []),
      );
      const siblings = await db.category.findMany({
        where: { OR: jobs.map(({ projectId, payload }) => ({ projectId, parentId: payload.parentId })) },
        orderBy: { id: 'asc' },
      });
      return jobs.map(({ projectId, payload: { parentId } }) => {
        const parent = parents.get(parentId ?? 0);
        if (parentId !== null && !isApproved(parent)) return categoryClosed();
        const own = siblings.filter((one) => one.projectId === projectId && one.parentId === parentId);
        const examples = own.filter(({ isExample }) => isExample);
        return {
          writer: writers.get(projectId)!,
          task: {
            path: parent?.path ?? [],
            existing: own.map(({ name }) => name),
            like: examples.map(({ name }) => name),
          },
          exampleIds: examples.map(({ id }) => id),
        };
      });
    },

    run: ({ writer, task }, job, signal) => writer.proposeCategories(scopeOf(job, signal), task),

    async save(unit, finished) {
      const { tx } = unit;
      await lockPlan(tx, ...finished.map(({ job }) => job.projectId));
      for (const { job, input, result } of finished) {
        const { projectId, payload } = job;
        const parentId = payload.parentId && (await findHeir(tx, payload.parentId)).id;
        await tx.category.updateMany({ where: { id: { in: input.exampleIds } }, data: { isExample: false } });
        const level = input.task.path.length + 1;
        const created = await tx.category.createManyAndReturn({
          data: result.value.map(({ name, description }) => ({
            projectId,
            parentId,
            level,
            name,
            description,
            isDemo: result.isDemo,
          })),
          skipDuplicates: true,
        });
        unit.record({ type: 'categories.proposed', projectId, data: { parentId, count: created.length } });
        if (level === 3 && (await tx.projectSettings.count({ where: { projectId, autoApprovesL3: true } }))) {
          await approveCategories(unit, { projectId, categoryIds: created.map(({ id }) => id) });
        }
      }
    },
  };
}
