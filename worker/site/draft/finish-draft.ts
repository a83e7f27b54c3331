import { Prisma } from '@/server/database/client';
import type { Unit } from '@/server/database/unit-of-work';
import { markSiteForRelease } from '@/server/publishing/mark-for-release';
import { KEPT_RELEASES } from '@/server/publishing/releases';
import { loadSchedule, unreleasedPages } from '@/server/publishing/schedule';
import { queueDelivery } from '@/server/sync/queue-delivery';
import { discardDraft } from './discard-draft';
import type { Marks } from './marks';
import type { Draft } from './stage-draft';

/** Time for the release, and the key with it, to reach the site's host. */
const PING_DELAY_MS = 10 * 60_000;

/** Notes which pages wait, and sets an alarm for midnight. It has no order key, so it holds up no correction. */
async function settleWaiting(unit: Unit, draft: Draft, isPublished: boolean): Promise<void> {
  const { projectId, chosen } = draft;
  const gone = isPublished ? [...chosen.admitted] : [];
  const others = isPublished ? chosen.pageIds.filter((id) => !chosen.admitted.has(id)) : chosen.pageIds;
  const liveRunId = isPublished ? draft.runId : (draft.live?.runId ?? 0);
  await unit.tx.$executeRaw`
    WITH waiting AS (${unreleasedPages(projectId, liveRunId, Prisma.sql`SELECT unnest(${others}::integer[])`)}),
    dropped AS (
      DELETE FROM waiting_pages
      WHERE page_id = ANY(${[...gone, ...others]}::integer[]) AND page_id NOT IN (SELECT id FROM waiting)
    )
    INSERT INTO waiting_pages (page_id, project_id) SELECT id, ${projectId} FROM waiting ON CONFLICT DO NOTHING`;
  if (!(await unit.tx.waitingPage.findFirst({ where: { projectId } }))) return;
  const { tomorrow } = await loadSchedule(unit.tx, projectId);
  unit.enqueue({
    stage: 'publication',
    payload: {},
    projectId,
    availableAt: tomorrow,
    dedupeKey: `publication-alarm:${projectId}`,
  });
}

async function dropMarks({ tx }: Unit, marks: Marks): Promise<void> {
  await tx.$executeRaw`DELETE FROM release_marks WHERE id = ANY(${marks.ids}::bigint[])`;
}

/** What a rollback undid is approved still, so it waits for the next release. */
async function markUndone(unit: Unit, { projectId, runId }: Draft): Promise<void> {
  await unit.tx.$executeRaw`
    INSERT INTO release_marks (project_id, kind, subject_id)
    SELECT DISTINCT project_id, 'page'::release_mark_kind, page_id FROM publication_records
    WHERE from_run = ${runId} OR to_run = ${runId}`;
  await markSiteForRelease(unit, projectId);
}

/** Records stay for good: they are each page's history, and all that a rollback needs. Old manifests go. */
async function prune({ tx }: Unit, { projectId, number }: Draft): Promise<void> {
  await tx.$executeRaw`
    DELETE FROM site_files WHERE to_run = (
      SELECT id FROM publication_runs WHERE project_id = ${projectId} AND number = ${number - KEPT_RELEASES})`;
}

/** The switch: from this commit on, the draft is the live release. */
export async function publishDraft(unit: Unit, draft: Draft, marks: Marks, changedFiles: number): Promise<void> {
  const { projectId, runId, newAddresses, config } = draft;
  await unit.tx.$executeRaw`
    UPDATE publication_runs
    SET status = 'published', published_at = now(), new_addresses = ${newAddresses}, changed_files = ${changedFiles}
    WHERE id = ${runId}`;
  await dropMarks(unit, marks);
  await settleWaiting(unit, draft, true);
  await prune(unit, draft);
  if (marks.restoresRunId) await markUndone(unit, draft);
  unit.record({ type: 'release.published', projectId, data: { runId, changedFiles } });
  await queueDelivery(unit, [projectId]);
  if (config.indexNowKey && !config.isPreviewOnly) {
    unit.enqueue({
      stage: 'index_now',
      payload: { runId },
      projectId,
      availableAt: new Date(Date.now() + PING_DELAY_MS),
    });
  }
}

/** Keeps the draft for a person to look at. Its marks stay, so that their release is staged afresh. */
export async function offerDraft(unit: Unit, draft: Draft, changedFiles: number): Promise<void> {
  const { projectId, runId, newAddresses } = draft;
  await unit.tx.publicationRun.updateMany({
    where: { id: runId },
    data: { status: 'ready', newAddresses, changedFiles },
  });
  await settleWaiting(unit, draft, false);
  unit.record({ type: 'release.prepared', projectId, data: { runId, changedFiles } });
}

/** For a draft that would change nothing. */
export async function dropDraft(unit: Unit, draft: Draft, marks: Marks): Promise<void> {
  await discardDraft(unit.tx, draft.projectId);
  await dropMarks(unit, marks);
  await settleWaiting(unit, draft, false);
  if (marks.restoresRunId) await markSiteForRelease(unit, draft.projectId);
}
