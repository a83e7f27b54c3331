import { found } from '@/domain/errors';
import type { Runtime } from '@/server/runtime';
import { liveRelease } from './releases';
import { waitingPages } from './schedule';
import { previewUrl } from './site-folder';

export interface SiteStatus {
  /** The site's address: the project's own, or else the preview's. */
  url: string;
  previewUrl: string;
  hasRelease: boolean;
  /** Changes wait for a person to release them, as they do after a rollback. */
  releasesByHand: boolean;
  livePages: number;
  /** Approved pages that wait for their wave or the daily cap. */
  scheduledPages: number;
  heldBack: { pageId: number; title: string; language: string; reason: string }[];
}

export async function siteStatus({ db, settings }: Runtime, projectId: number): Promise<SiteStatus> {
  const [site, project, live] = await Promise.all([
    db.siteSettings.findUnique({ where: { projectId }, select: { previewKey: true, releasesByHand: true } }),
    db.projectSettings.findUnique({ where: { projectId }, select: { baseUrl: true } }),
    liveRelease(db, projectId),
  ]);
  const { previewKey, releasesByHand } = found(site, 'site');
  const runId = live?.runId ?? 0;
  const [[counts], heldBack] = await Promise.all([
    db.$queryRaw<Pick<SiteStatus, 'livePages' | 'scheduledPages'>[]>`
      SELECT
        (SELECT count(*)::integer FROM publication_records WHERE project_id = ${projectId}) - (
          SELECT count(*)::integer FROM publication_records
          WHERE project_id = ${projectId} AND (to_run <= ${runId} OR from_run > ${runId}))
          AS "livePages",
        (SELECT count(*)::integer FROM (${waitingPages(projectId)}) waiting)
          AS "scheduledPages"`,
    db.$queryRaw<SiteStatus['heldBack']>`
      SELECT page.id AS "pageId", revision.title, page.language, held.reason
      FROM held_pages held
      JOIN pages page ON page.id = held.page_id AND page.approved_revision_id = held.revision_id
      JOIN project_languages language ON language.project_id = page.project_id AND language.code = page.language
      JOIN generated_contents revision ON revision.id = held.revision_id
      WHERE held.project_id = ${projectId} ORDER BY page.id`,
  ]);
  const preview = previewUrl(settings, previewKey);
  return {
    url: project?.baseUrl ?? preview,
    previewUrl: preview,
    hasRelease: !!live,
    releasesByHand,
    ...counts!,
    heldBack,
  };
}
