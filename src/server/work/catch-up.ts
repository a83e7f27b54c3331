import { writingJob } from '@/server/content/content-jobs';
import { queueTranscreations } from '@/server/content/find-outdated';
import type { Unit } from '@/server/database/unit-of-work';
import { missingCategoryNames } from '@/server/planning/category-names';
import { categoryNamesJob } from '@/server/planning/planning-jobs';
import { lockProjectArticles } from './lock-project-articles';

/** Queues whatever a project lacks, as after a new language or a new model: category names, drafts and translations. */
export async function catchUp(unit: Unit, projectId: number): Promise<void> {
  const { tx } = unit;
  for (const categoryId of (await missingCategoryNames(tx, projectId)).keys())
    unit.enqueue(categoryNamesJob(projectId, categoryId));

  const { usesDemoModel } = await tx.projectSettings.findUniqueOrThrow({ where: { projectId } });
  const active = { projectId, isSource: true, status: { not: 'skipped' } } as const;
  await lockProjectArticles(tx, projectId);
  const sources = await tx.page.findMany({ where: active, orderBy: { id: 'asc' } });
  const demoDrafts = usesDemoModel ? [] : await tx.page.findMany({ where: { ...active, head: { isDemo: true } } });
  for (const page of [...sources.filter(({ headRevisionId }) => !headRevisionId), ...demoDrafts])
    unit.enqueue(writingJob(page));
  await queueTranscreations(
    unit,
    sources.flatMap(({ approvedRevisionId }) => approvedRevisionId ?? []),
  );
}
