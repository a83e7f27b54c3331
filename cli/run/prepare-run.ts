import type { Estimate } from '@/domain/estimate';
import type { NewJob } from '@/domain/jobs';
import { resumeStranded } from '@/server/content/resume-stranded';
import type { Unit } from '@/server/database/unit-of-work';
import { importFolder, type ImportReport } from '@/server/import/import-folder';
import type { ContentFolder } from '@/server/import/read-content-folder';
import { setLanguages } from '@/server/languages/set-languages';
import { advancePlan, workOfMissingTitles } from '@/server/planning/advance-plan';
import { lockPlan } from '@/server/planning/lock-plan';
import { leaveDemo } from '@/server/projects/leave-demo';
import { markSiteForRelease } from '@/server/publishing/mark-for-release';
import { queueRetries } from '@/server/queue/retry-jobs';
import { asNewJob } from '@/server/queue/stored-job';
import type { Runtime } from '@/server/runtime';
import { catchUp } from '@/server/work/catch-up';
import { lockProjectArticles } from '@/server/work/lock-project-articles';
import { priceJobs } from '@/server/work/preview-work';
import type { RunProject } from './find-project';
import type { RunOptions } from './run-options';

export interface Prepared {
  estimate: Estimate;
  imported?: ImportReport;
  removedLanguages: string[];
}

/** Makes every change that a run starts with, and prices all the work that the project then has before it. */
export async function prepareRun(
  runtime: Runtime,
  outer: Unit,
  project: RunProject,
  options: RunOptions,
  folder?: ContentFolder,
): Promise<Prepared> {
  const projectId = project.id;
  const jobs: NewJob[] = [];
  const unit: Unit = { ...outer, enqueue: (job) => void jobs.push(job) };
  const { tx } = unit;

  // All locks first and in the workers' order, since the steps below each take some while a worker may be saving.
  await lockPlan(tx, projectId);
  await lockProjectArticles(tx, projectId);
  if (options.baseUrl && options.baseUrl !== project.settings!.baseUrl) {
    await tx.projectSettings.update({ where: { projectId }, data: { baseUrl: options.baseUrl } });
    await markSiteForRelease(unit, projectId);
  }
  await resumeStranded(unit, projectId);
  await queueRetries(unit, { projectId });
  const removedLanguages = options.languages ? await setLanguages(unit, { projectId, codes: options.languages }) : [];
  if (options.demo) await tx.projectSettings.update({ where: { projectId }, data: { usesDemoModel: true } });
  else await leaveDemo(unit, { projectId });
  const imported = folder && (await importFolder(unit, projectId, folder));
  await catchUp(unit, projectId);
  const missing =
    !folder && project.settings!.approvesByPolicy ? await advancePlan(unit, projectId, options.articles) : 0;

  const waiting = await tx.job.findMany({ where: { projectId, status: { in: ['pending', 'running'] } } });
  const markets = await tx.projectLanguage.findMany({ where: { projectId, isSource: false } });
  const further = workOfMissingTitles(
    missing,
    markets.map(({ code }) => code),
  );
  const { estimate } = await priceJobs(runtime, unit, projectId, [...waiting.map(asNewJob), ...jobs], further);
  for (const job of jobs) outer.enqueue(job);
  return { estimate, imported, removedLanguages };
}
