import { groupBy } from '@/domain/collections';
import { slugify } from '@/domain/slugs';
import type { CategoryText } from '@/domain/writing/tasks';
import type { ProjectLanguage } from '@/generated/prisma/client';
import { categoryClosed, isApproved, loadCategoryPaths } from '@/server/planning/category';
import { categoryHash, missingCategoryNames } from '@/server/planning/category-names';
import { lockPlan } from '@/server/planning/lock-plan';
import { markSiteForRelease } from '@/server/publishing/mark-for-release';
import type { Stage } from '@worker/queue/stage';
import { scopeOf, type Services } from '@worker/services';
import { loadWriters } from '@worker/writing/load-writers';
import type { Writer } from '@worker/writing/writer';

interface Input {
  writer: Writer;
  path: CategoryText[];
  languages: ProjectLanguage[];
}

type Result = (CategoryText & { language: string; isDemo: boolean })[];

/** Gives an approved category its name and slug in every language that lacks them, in one request. */
export function categoryTranscreationStage(services: Services): Stage<'category_transcreation', Input, Result> {
  const { db } = services;
  return {
    name: 'category_transcreation',

    async load(jobs) {
      const writers = await loadWriters(
        services,
        jobs.map((job) => job.projectId),
      );
      const categories = await loadCategoryPaths(
        db,
        jobs.map((job) => job.payload.categoryId),
      );
      const missing = new Map<number, ProjectLanguage[]>();
      for (const [projectId, own] of groupBy(jobs, (job) => job.projectId)) {
        const ids = own.map((job) => job.payload.categoryId);
        for (const [id, languages] of await missingCategoryNames(db, projectId, ids)) missing.set(id, languages);
      }
      return jobs.map(({ projectId, payload: { categoryId } }) => {
        const category = categories.get(categoryId);
        if (!isApproved(category)) return categoryClosed();
        return { writer: writers.get(projectId)!, path: category.path, languages: missing.get(categoryId) ?? [] };
      });
    },

    async run({ writer, path, languages }, job, signal) {
      const markets = languages.filter((language) => !language.isSource);
      const written =
        markets.length > 0 ? await writer.transcreateCategory(scopeOf(job, signal), path, markets) : undefined;
      return languages.map(({ code, isSource }) => ({
        ...(isSource ? path.at(-1)! : written!.value[code]!),
        language: code,
        isDemo: !isSource && written!.isDemo,
      }));
    },

    async save(unit, finished) {
      const { tx } = unit;
      await lockPlan(tx, ...finished.map(({ job }) => job.projectId));
      for (const { job, input, result } of finished) {
        const { categoryId } = job.payload;
        const category = await tx.category.findUnique({ where: { id: categoryId } });
        if (!isApproved(category)) throw categoryClosed();
        const sourceSha256 = categoryHash(input.path.at(-1)!);
        await tx.categoryTranslation.deleteMany({
          where: { categoryId, language: { in: result.map(({ language }) => language) } },
        });
        await tx.categoryTranslation.createMany({
          data: result.map((text) => ({ ...text, categoryId, sourceSha256, slug: slugify(text.name, text.language) })),
        });
        if (result.length > 0) await markSiteForRelease(unit, job.projectId);
      }
    },
  };
}
