import { type Schedule, USUAL_WAVE, WAVES, type WaveStarts } from '@/domain/waves/waves';
import { Prisma, type Tx } from '@/server/database/client';
import { IS_ARTICLE, IS_WITHDRAWN } from './release-sql';

/** The day is the database's, in the project's time zone, so every worker counts alike. */
export async function loadSchedule(db: Tx, projectId: number): Promise<Schedule & { tomorrow: Date }> {
  const [row] = await db.$queryRaw<
    { today: string; cap: number | null; usedToday: number; starts: WaveStarts; tomorrow: Date }[]
  >`
    SELECT today::text, daily_cap AS cap, wave_starts AS starts, (today + 1)::timestamp AT TIME ZONE time_zone AS tomorrow,
      (SELECT coalesce(sum(new_addresses), 0)::integer FROM publication_runs
       WHERE project_id = ${projectId} AND status = 'published' AND new_addresses > 0
         AND created_at >= today::timestamp AT TIME ZONE time_zone) AS "usedToday"
    FROM project_settings JOIN site_settings USING (project_id),
      LATERAL (SELECT (now() AT TIME ZONE time_zone)::date AS today) day
    WHERE project_id = ${projectId}`;
  return row!;
}

/** The wave of an article named `article`, whose row of `publication_waves` is `assigned`. */
export const WAVE = Prisma.raw(
  `coalesce(assigned.wave, ${USUAL_WAVE} - greatest(${USUAL_WAVE - WAVES.length}, least(${USUAL_WAVE - 1}, article.priority)))`,
);

/** The order in which rows of `unreleasedPages` go live. */
export const RELEASE_ORDER = Prisma.sql`wave, priority DESC, master_id, publication_order`;

/** A subquery: those pages among `pageIds`, itself a subquery, that may go live and never have. */
export function unreleasedPages(projectId: number, liveRunId: number, pageIds: Prisma.Sql): Prisma.Sql {
  return Prisma.sql`
    SELECT page.id, page.master_id, page.language, page.approved_revision_id, ${WAVE} AS wave, article.priority,
      language.publication_order
    FROM pages page
    JOIN article_masters article ON article.id = page.master_id
    JOIN project_languages language ON language.project_id = page.project_id AND language.code = page.language
    LEFT JOIN publication_waves assigned ON assigned.master_id = page.master_id
    WHERE page.id = ANY(ARRAY(${pageIds})) AND page.project_id = ${projectId} AND page.approved_revision_id IS NOT NULL
      AND ${IS_ARTICLE} AND NOT ${IS_WITHDRAWN}
      AND NOT EXISTS (SELECT FROM held_pages WHERE page_id = page.id AND revision_id = page.approved_revision_id)
      AND NOT EXISTS (
        SELECT FROM publication_records r
        WHERE r.master_id = page.master_id AND r.language = page.language COLLATE "C" AND r.from_run <= ${liveRunId}
        OFFSET 0)`;
}

export function waitingIds(projectId: number): Prisma.Sql {
  return Prisma.sql`SELECT page_id FROM waiting_pages WHERE project_id = ${projectId}`;
}

/** A subquery for screens: the pages that waited at the last release. That release has checked each, so this does not. */
export function waitingPages(projectId: number): Prisma.Sql {
  return Prisma.sql`
    SELECT waiting.*, code AS language, publication_order FROM (
      SELECT article.id AS master_id, ${WAVE} AS wave, article.priority, languages
      FROM (
        SELECT master_id, array_agg(language) AS languages FROM pages
        WHERE id = ANY(ARRAY(${waitingIds(projectId)})) AND approved_revision_id IS NOT NULL GROUP BY 1
      ) page
      JOIN article_masters article ON article.id = page.master_id
      LEFT JOIN publication_waves assigned USING (master_id)
      OFFSET 0
    ) waiting JOIN project_languages ON project_id = ${projectId} AND code = ANY(languages)`;
}
