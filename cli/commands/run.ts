import { createInterface } from 'node:readline/promises';
import { findProject, holdsRealModelText, type RunProject } from '@cli/run/find-project';
import { type Prepared, prepareRun } from '@cli/run/prepare-run';
import { describeRun, type RunResult } from '@cli/run/report-run';
import { languagesOfNewProject, parseRunFlags, type RunFlags, type RunOptions } from '@cli/run/run-options';
import { workUntilDone } from '@cli/run/work-until-done';
import { type Shutdown, watchForShutdown } from '@cli/shutdown';
import { withRuntime } from '@cli/with-runtime';
import { POLICY } from '@/domain/actor';
import { UserError } from '@/domain/errors';
import type { Estimate } from '@/domain/estimate';
import { counted, describeEstimate } from '@/domain/format';
import { transact, type Unit } from '@/server/database/unit-of-work';
import { checkImportable } from '@/server/import/import-folder';
import { type ContentFolder, readContentFolder } from '@/server/import/read-content-folder';
import { hasRealModel } from '@/server/models/has-real-model';
import { reopenStoppedProviders } from '@/server/models/reopen-providers';
import { setBudget } from '@/server/models/set-budget';
import { spendOfProject } from '@/server/models/spend';
import { createProject } from '@/server/projects/create-project';
import { siteStatus } from '@/server/publishing/site-status';
import { isQueuePaused } from '@/server/queue/pause-queue';
import { wakeJobs } from '@/server/queue/wake-jobs';
import type { Runtime } from '@/server/runtime';
import { readSettings } from '@/server/settings';
import { findNeeds } from '@/server/work/find-needs';
import { rehearse } from '@/server/work/preview-work';
import { createProse } from '@worker/demo-model/prose';
import { checkExportFolder, exportSite } from '@worker/site/export-site';

const NEEDS_A_PERSON = 2;

export async function run(flags: RunFlags): Promise<void> {
  const options = parseRunFlags(flags);
  const settings = readSettings();
  await checkExportFolder(options.out);
  const shutdown = watchForShutdown();
  await withRuntime(settings, async (runtime) => {
    const { project, folder } = await openProject(runtime, options);
    const prepared = await prepareOnceAccepted(runtime, project, options, folder);
    const result = prepared && (await produce(runtime, project, options, prepared, shutdown));
    if (result) console.log(options.json ? JSON.stringify(result) : describeRun(result));
    if (!result || result.needsPerson.length > 0) process.exitCode = NEEDS_A_PERSON;
  });
}

/** Finds or makes the project. Whatever can be refused is refused before anything is stored. */
async function openProject(
  runtime: Runtime,
  options: RunOptions,
): Promise<{ project: RunProject; folder?: ContentFolder }> {
  const { db } = runtime;
  const known = await findProject(db, options);
  if (known && options.demo && !known.settings!.usesDemoModel && (await holdsRealModelText(db, known.id))) {
    throw new UserError(
      `The project ${known.slug} is written by a real model, and takes no demo text; leave out --demo, or name a new --project.`,
    );
  }
  if (!options.folder) await requireModel(runtime, options);
  const languages = known
    ? (options.languages ?? known.languages.map(({ code }) => code))
    : languagesOfNewProject(options);
  // This refuses a language that the demo cannot write, unless people's files may supply it.
  if (options.demo && !options.folder) languages.forEach((language) => createProse(language));
  const sourceLanguage = known?.languages.find(({ isSource }) => isSource)!.code ?? languages[0]!;
  const folder = options.folder
    ? readContentFolder(options.folder, { sourceLanguage, languages: [sourceLanguage, ...languages] })
    : undefined;
  if (folder) checkImportable(folder, sourceLanguage);
  if (known) return { project: known, folder };

  const { name: topic, slug, demo: usesDemoModel, folder: contentFolder } = options;
  const created = await createProject(db, POLICY, {
    topic,
    slug,
    languages,
    usesDemoModel,
    contentFolder,
    unattended: true,
  });
  return { project: (await findProject(db, { ...options, slug: created.slug }))!, folder };
}

async function requireModel(runtime: Runtime, options: RunOptions): Promise<void> {
  if (options.demo || (await hasRealModel(runtime))) return;
  throw new UserError(
    'No model is configured; set FORGE_MODEL and FORGE_MODEL_KEY, or add --demo to try Forge with placeholder text.',
  );
}

/** Nothing is stored, and so no other worker starts on it, until the price has been accepted. */
async function prepareOnceAccepted(
  runtime: Runtime,
  project: RunProject,
  options: RunOptions,
  folder?: ContentFolder,
): Promise<Prepared | undefined> {
  const { db } = runtime;
  if (options.budget) await setBudget(runtime, { projectId: project.id, ...options.budget });
  const prepare = async (unit: Unit): Promise<Prepared> => {
    const prepared = await prepareRun(runtime, unit, project, options, folder);
    // A folder that is translated already needs no model.
    if (prepared.estimate.calls > 0) await requireModel(runtime, options);
    return prepared;
  };
  const mustAsk = !options.demo && !options.yes;
  if (mustAsk) {
    const { estimate } = await rehearse(db, POLICY, prepare);
    showEstimate(estimate);
    if (estimate.calls > 0 && !(await isAccepted())) return undefined;
  }
  const prepared = await transact(db, POLICY, prepare);
  if (!mustAsk && !options.demo) showEstimate(prepared.estimate);
  return prepared;
}

function showEstimate(estimate: Estimate): void {
  console.error(
    `Estimate${estimate.models.length > 0 ? ` for ${estimate.models.join(', ')}` : ''}: ${describeEstimate(estimate)}`,
  );
  if (estimate.warning) console.error(estimate.warning);
}

async function isAccepted(): Promise<boolean> {
  let answer = '';
  if (process.stdin.isTTY) {
    const terminal = createInterface({ input: process.stdin, output: process.stderr });
    answer = await terminal.question('Go ahead? [y/N] ').catch(() => '');
    terminal.close();
  }
  if (/^y(es)?$/i.test(answer.trim())) return true;
  console.error('Nothing was started, since the estimate was not accepted; add --yes to accept it.');
  return false;
}

async function produce(
  runtime: Runtime,
  project: RunProject,
  options: RunOptions,
  prepared: Prepared,
  shutdown: Shutdown,
): Promise<RunResult> {
  const { db } = runtime;
  const projectId = project.id;
  const { imported, removedLanguages } = prepared;
  if (imported)
    console.error(
      `Read ${counted(imported.articles, 'article')}; ${counted(imported.changedFiles, 'file')} new or changed.`,
    );

  const startedAt = new Date();
  await reopenStoppedProviders(runtime);
  await wakeJobs(db, { projectId });
  const plans = !options.folder && project.settings!.approvesByPolicy;
  const missing = await workUntilDone(runtime, projectId, plans ? options.articles : 0, shutdown);
  if (shutdown.signal.aborted) throw new UserError('Stopped; run the same command again to go on from here.');

  const site = await siteStatus(runtime, projectId);
  if (site.hasRelease) await exportSite(runtime, projectId, options.out);
  const spend = await spendOfProject(db, projectId, startedAt);
  const needsPerson = [
    ...((await isQueuePaused(db)) ? ['The queue is paused; resume it under Jobs.'] : []),
    ...(site.releasesByHand
      ? ['Releases wait for a person, so the site may lack changes; release them under Publishing.']
      : []),
    ...(await findNeeds(db, projectId)),
    ...site.heldBack.map(
      ({ title, language, reason }) => `“${title}” (${language}) is held back from the site: ${reason}`,
    ),
  ];
  if (missing > 0 && needsPerson.length === 0)
    needsPerson.push(`${counted(missing, 'title')} could not be planned; add categories or titles.`);
  if (!site.hasRelease && needsPerson.length === 0)
    needsPerson.push('No page is approved yet; approve categories, titles and texts.');
  return {
    project: project.slug,
    out: site.hasRelease ? options.out : null,
    url: site.url,
    isPreviewUrl: site.url === site.previewUrl,
    isDemo: (await db.page.count({ where: { projectId, approved: { isDemo: true } }, take: 1 })) > 0,
    livePages: site.livePages,
    scheduledPages: site.scheduledPages,
    calls: spend.calls,
    tokens: spend.inputTokens + spend.outputTokens,
    cost: spend.unpricedTokens > 0 ? null : spend.cost,
    skipped: imported?.skipped ?? [],
    warnings: [
      ...removedLanguages.map(
        (code) => `${code} is no longer a language of the project; its pages leave the site, and are kept.`,
      ),
      ...(imported?.warnings.map(({ message }) => message) ?? []),
    ],
    needsPerson,
  };
}
