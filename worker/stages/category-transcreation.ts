import { chunks, groupBy } from '@/domain/collections';
import { JobBlocked } from '@/domain/jobs';
import { slugify } from '@/domain/slugs';
import type { CategoryText } from '@/domain/writing/tasks';
import type { ProjectLanguage } from '@/generated/prisma/client';
import { categoryClosed, isApproved, loadCategoryPaths } from '@/server/planning/category';
import { categoryHash, missingCategoryNames } from '@/server/planning/category-names';
import { lockPlan } from '@/server/planning/lock-plan';
import { markSiteForRelease } from '@/server/publishing/mark-for-release';
import type { CallScope } from '@worker/models/model-gateway';
import type { Stage } from '@worker/queue/stage';
import { scopeOf, type Services } from '@worker/services';
import { loadWriters } from '@worker/writing/load-writers';
import type { Writer } from '@worker/writing/writer';

interface Input {
  writer: Writer;
  path: CategoryText[];
  languages: ProjectLanguage[];
}

type Name = CategoryText & { language: string; isDemo: boolean };

interface Result {
  names: Name[];
  isPartial: boolean;
}

/** A content filter that stops one language must not stop the others, so a refused request is halved. */
async function transcreate(input: Input, scope: CallScope): Promise<Name[]> {
  const { writer, path, languages } = input;
  if (languages.length === 0) return [];
  try {
    const { value, isDemo } = await writer.transcreateCategory(scope, path, languages);
    return languages.map(({ code }) => ({ ...value[code]!, language: code, isDemo }));
  } catch (error) {
    if (!(error instanceof JobBlocked && error.code === 'CONTENT_FILTERED')) throw error;
    const halves = languages.length > 1 ? chunks(languages, Math.ceil(languages.length / 2)) : [];
    const names: Name[] = [];
    for (const half of halves) names.push(...(await transcreate({ ...input, languages: half }, scope)));
    return names;
  }
}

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

    async run(input, job, signal) {
      const source = input.languages.filter((language) => language.isSource);
      const markets = input.languages.filter((language) => !language.isSource);
      const names = [
        ...source.map(({ code }) => ({ ...input.path.at(-1)!, language: code, isDemo: false })),
        ...(await transcreate({ ...input, languages: markets }, scopeOf(job, signal))),
      ];
      return { names, isPartial: names.length < input.languages.length };
    },

    isPartial: (result) => result.isPartial,

    async save(unit, finished) {
      const { tx } = unit;
      await lockPlan(tx, ...finished.map(({ job }) => job.projectId));
      for (const {
        job,
        input,
        result: { names },
      } of finished) {
        const { categoryId } = job.payload;
        const category = await tx.category.findUnique({ where: { id: categoryId } });
        if (!isApproved(category)) throw categoryClosed();
        const sourceSha256 = categoryHash(input.path.at(-1)!);
        await tx.categoryTranslation.deleteMany({
          where: { categoryId, language: { in: names.map(({ language }) => language) } },
        });
        await tx.categoryTranslation.createMany({
          data: names.map((text) => ({ ...text, categoryId, sourceSha256, slug: slugify(text.name, text.language) })),
        });
        if (names.length > 0) await markSiteForRelease(unit, job.projectId);
      }
    },
  };
}
