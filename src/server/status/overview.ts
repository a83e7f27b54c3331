import { type Access, can, languagesOf } from '@/domain/access';
import { type Db, Prisma } from '@/server/database/client';
import { liveRelease, nextRelease } from '@/server/publishing/releases';
import { previewUrl } from '@/server/publishing/site-folder';
import { queueItems, type QueueScope } from '@/server/review/queue-filter';
import type { Runtime } from '@/server/runtime';
import { type LanguageProgress, languageProgress } from './language-progress';

interface Counts {
  categories: number;
  proposedCategories: number;
  proposedTitles: number;
  /** Those whose titles are approved. */
  articles: number;
}

/** What the review queue holds for the person who asks. The others are parts of `reviews`. */
interface Reviews {
  reviews: number;
  conflicts: number;
  assignedReviews: number;
}

interface Site {
  /** The project's own address, or else the preview's. */
  url: string;
  previewUrl: string;
  hasRelease: boolean;
  /** A release is verified, and waits for a person. */
  hasReadyRelease: boolean;
  livePages: number;
  /** Approved pages that wait for their wave or the daily cap. */
  scheduledPages: number;
  heldBack: number;
  dailyCap: number | null;
}

export interface Overview extends Counts, Reviews {
  languages: LanguageProgress[];
  /** Those that a reviewer is held to. */
  ownLanguages?: string[];
  site: Site;
}

export async function projectOverview(
  { db, settings }: Runtime,
  { projectId, access, personId }: { projectId: number; access: Access; personId: string },
): Promise<Overview> {
  const ownLanguages = languagesOf(access, projectId);
  const mayReview = can(access, 'page:review', projectId);
  const [live, ready] = await Promise.all([liveRelease(db, projectId), nextRelease(db, projectId)]);
  const [languages, queue, counts, [{ baseUrl, previewKey, ...site }]] = await Promise.all([
    languageProgress(db, projectId, live?.runId ?? 0),
    mayReview ? countReviews(db, { projectId, personId, ownLanguages }) : undefined,
    countPlan(db, projectId),
    db.$queryRaw<
      [Pick<Site, 'scheduledPages' | 'heldBack' | 'dailyCap'> & { baseUrl: string | null; previewKey: string }]
    >`
      SELECT base_url AS "baseUrl", preview_key AS "previewKey", daily_cap AS "dailyCap",
        (SELECT count(*)::int FROM waiting_pages WHERE project_id = ${projectId}) AS "scheduledPages",
        (SELECT count(*)::int FROM held_pages held
          JOIN pages page ON page.id = held.page_id AND page.approved_revision_id = held.revision_id
          JOIN project_languages language ON language.project_id = page.project_id AND language.code = page.language
          WHERE held.project_id = ${projectId}) AS "heldBack"
      FROM project_settings JOIN site_settings USING (project_id) WHERE project_id = ${projectId}`,
  ]);
  const own = languages.filter(({ language }) => ownLanguages?.includes(language) ?? true);
  const preview = previewUrl(settings, previewKey);
  return {
    ...counts,
    reviews: queue ? own.reduce((sum, { inReview }) => sum + inReview, -queue.awaitingSample) : 0,
    conflicts: queue?.conflicts ?? 0,
    assignedReviews: queue?.assigned ?? 0,
    languages,
    ownLanguages,
    site: {
      ...site,
      url: baseUrl ?? preview,
      previewUrl: preview,
      hasRelease: !!live,
      hasReadyRelease: !!ready,
      livePages: languages.reduce((sum, language) => sum + language.live, 0),
    },
  };
}

async function countPlan(db: Db, projectId: number): Promise<Counts> {
  const [counts] = await db.$queryRaw<[Counts]>`
    SELECT * FROM (
      SELECT count(*)::int AS categories, count(*) FILTER (WHERE pillar_quality = 'hitl_pending')::int AS "proposedCategories"
      FROM categories WHERE project_id = ${projectId}
    ) tree, (
      SELECT count(*) FILTER (WHERE title_status = 'proposed')::int AS "proposedTitles",
        count(*) FILTER (WHERE title_status = 'approved')::int AS articles
      FROM article_masters WHERE project_id = ${projectId}
    ) titles`;
  return counts;
}

type QueueParts = Record<'conflicts' | 'assigned' | 'awaitingSample', number>;

/** The small parts of the queue. Counting all of it here would read a page for each item. */
async function countReviews(db: Db, scope: QueueScope): Promise<QueueParts> {
  const count = (filter: Partial<QueueScope>): Prisma.Sql =>
    Prisma.sql`(SELECT count(*)::int ${queueItems({ ...scope, ...filter })})`;
  const [counts] = await db.$queryRaw<[QueueParts]>`
    SELECT ${count({ reason: 'conflict' })} AS conflicts, ${count({ assignee: 'me' })} AS assigned,
      ${count({ reason: 'awaiting_sample' })} AS "awaitingSample"`;
  return counts;
}
