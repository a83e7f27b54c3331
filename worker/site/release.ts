import { POLICY } from '@/domain/actor';
import { JobBlocked } from '@/domain/jobs';
import type { Fault } from '@/domain/site/verify';
import { jsonParameter } from '@/server/database/json-parameter';
import { transact, type Unit } from '@/server/database/unit-of-work';
import { isOfEarlierRenderer, liveRelease } from '@/server/publishing/releases';
import { liftHolds } from '@/server/publishing/held-pages';
import { bodiesFolder, siteFolder } from '@/server/publishing/site-folder';
import type { Runtime } from '@/server/runtime';
import { requireLease } from '@worker/queue/leases';
import type { Job } from '@worker/queue/stage';
import { buildDraft, type Built } from './build/build-draft';
import type { Builders } from './build/builders';
import { dropDraft, offerDraft, publishDraft } from './draft/finish-draft';
import { type Marks, readMarks, REPAIR } from './draft/marks';
import { recordLinks } from './draft/record-links';
import { type Draft, stageDraft } from './draft/stage-draft';
import { queueSearchIndex } from './search/queue-search-index';
import { catchUp, pathsChanged } from './tree/catch-up';
import { claimTree, liveTree, setStamp, stampOf, switchTo, type Tree } from './tree/trees';

interface Attempt {
  runtime: Runtime;
  builders: Builders;
  job: Job;
  signal: AbortSignal;
}

const WORTH_COUNTING = 2000;

/** A transaction that happens only while the job is still this worker's. */
function underLease<Result>({ runtime, job }: Attempt, work: (unit: Unit) => Promise<Result>): Promise<Result> {
  return transact(runtime.db, POLICY, async (unit) => {
    await requireLease(unit.tx, job);
    return work(unit);
  });
}

/** Holds back the changed pages that have faults. A fault that no such page explains stops the release. */
async function holdBack(unit: Unit, { projectId, runId }: Draft, faults: readonly Fault[]): Promise<void> {
  const held = await unit.tx.$queryRaw<{ pageId: number }[]>`
    INSERT INTO held_pages AS held (page_id, project_id, revision_id, reason)
    SELECT DISTINCT ON (page_id) page_id, project_id, revision_id, reason
    FROM json_to_recordset(${jsonParameter(faults)}::json) fault("pageId" integer, reason text)
    JOIN publication_records ON page_id = "pageId" AND from_run = ${runId}
    WHERE revision_id = (SELECT approved_revision_id FROM pages WHERE id = page_id)
    ON CONFLICT (page_id) DO UPDATE SET revision_id = excluded.revision_id, reason = excluded.reason
    WHERE held.revision_id <> excluded.revision_id
    RETURNING page_id AS "pageId"`;
  if (held.length === 0) {
    const { path, reason } = faults[0]!;
    throw new JobBlocked('RELEASE_FAULT', `The release was not switched on, because of ${path}: ${reason}`);
  }
  for (const data of held) unit.record({ type: 'page.held_back', projectId, data });
}

/** Meanwhile the threads of a large release start, and begin on its Markdown. */
async function stage(attempt: Attempt, marks: Marks): Promise<Draft> {
  const { settings } = attempt.runtime;
  const { projectId } = attempt.job;
  const staged = new AbortController();
  const builder = await attempt.builders.forPages(marks.pageIds.length);
  void builder.prepare?.({ pageIds: marks.pageIds, cacheFolder: bodiesFolder(settings, projectId) }, staged.signal);
  return underLease(attempt, ({ tx }) => stageDraft(tx, settings, projectId, marks)).finally(() => staged.abort());
}

/** Stages and builds until a draft has no fault. The standby tree is taken only for a draft that may go live. */
async function verifiedDraft(
  attempt: Attempt,
  marks: Marks,
  goesLive: boolean,
): Promise<{ draft: Draft; built: Built; tree?: Tree }> {
  const { runtime, builders, signal } = attempt;
  const { db, settings } = runtime;
  const { projectId } = attempt.job;
  let tree: Tree | undefined;
  let spoiled: string[] | undefined;
  await liftHolds(db, marks.pageIds);
  for (;;) {
    const draft = await stage(attempt, marks);
    // Until it has counted a large draft's rows, the planner takes the table for a small one.
    if (draft.newAddresses > WORTH_COUNTING) {
      await db.$executeRaw`ANALYZE (SKIP_LOCKED) publication_records (project_id, master_id, language, category_id, from_run, to_run)`;
    }
    if (goesLive) tree ??= claimTree(siteFolder(settings, projectId));
    const lacking = tree ? await catchUp(db, tree, draft.live, spoiled) : new Set<string>();
    const built = await buildDraft(runtime, builders, draft, { root: tree?.root, lacking }, signal);
    if (built.faults.length === 0) return { draft, built, tree };
    await underLease(attempt, (unit) => holdBack(unit, draft, built.faults));
    spoiled = await pathsChanged(db, projectId, draft.runId - 1, draft.runId);
  }
}

async function changesRecords({ db }: Runtime, { runId }: Draft): Promise<boolean> {
  const [row] = await db.$queryRaw<{ changes: boolean }[]>`
    SELECT EXISTS (SELECT FROM publication_records WHERE from_run = ${runId})
      OR EXISTS (SELECT FROM publication_runs WHERE id = ${runId} AND config IS NOT NULL AND number > 1) AS changes`;
  return row!.changes;
}

/** Switches the tree on, then brings the other one up to it, so that the next release finds nothing to copy. */
async function switchOn({ runtime, job, signal }: Attempt, tree: Tree, built: Built): Promise<void> {
  const site = siteFolder(runtime.settings, job.projectId);
  const former = liveTree(site);
  switchTo(tree);
  if (built.changedFiles > WORTH_COUNTING)
    await runtime.db.$executeRaw`ANALYZE (SKIP_LOCKED) site_files (project_id, from_run, to_run)`;
  const live = await liveRelease(runtime.db, job.projectId);
  if (signal.aborted || live?.token !== stampOf(tree)) return;
  const standby = claimTree(site, former);
  if ((await catchUp(runtime.db, standby, live)).size === 0) setStamp(standby, live?.token);
}

/**
 * The commit comes before the switch, so the disk never shows what the database has not published. After a crash
 * between the two, the repeated job finds the standby tree stamped, and switches to it.
 */
async function makeRelease(attempt: Attempt, marks: Marks, goesLive: boolean): Promise<void> {
  const { runtime, job } = attempt;
  const recording = Promise.allSettled([recordLinks(runtime.db, job.projectId, marks.pageIds)]);
  const { draft, built, tree } = await verifiedDraft(attempt, marks, goesLive);
  const [links] = await recording;
  if (links.status === 'rejected') throw links.reason;
  const isChanged = built.changedFiles > 0 || (await changesRecords(runtime, draft));
  const token = isChanged ? draft.token : draft.live?.token;
  if (tree) setStamp(tree, token);
  const switches = tree && token && token !== liveToken(attempt);
  await underLease(attempt, async (unit) => {
    if (!isChanged) await dropDraft(unit, draft, marks);
    else if (tree) await publishDraft(unit, draft, marks, built.changedFiles);
    else await offerDraft(unit, draft, built.changedFiles);
    // Also where nothing changed, since this machine may lack the stored index as it lacked the tree.
    if (switches) queueSearchIndex(unit, job.projectId);
  });
  if (switches) await switchOn(attempt, tree, built);
}

/** The release that this machine shows. */
function liveToken({ runtime, job }: Attempt): string | undefined {
  return stampOf(liveTree(siteFolder(runtime.settings, job.projectId)));
}

/** Releases what is marked or due, or only prepares it where releases wait for a person. */
export async function release(runtime: Runtime, builders: Builders, job: Job, signal: AbortSignal): Promise<void> {
  const { db } = runtime;
  const attempt: Attempt = { runtime, builders, job, signal };
  const { projectId } = job;
  // A rollback and the pause that it brings are written together, so the marks are read first.
  const marks = await readMarks(db, projectId);
  const waits = !marks.isRequested && (await db.siteSettings.count({ where: { projectId, releasesByHand: true } })) > 0;
  if (waits) {
    const live = await liveRelease(db, projectId);
    if (live?.token !== liveToken(attempt) || isOfEarlierRenderer(live)) await makeRelease(attempt, REPAIR, true);
  }
  await makeRelease(attempt, marks, !waits);
}
