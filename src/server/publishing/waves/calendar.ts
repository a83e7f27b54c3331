import { forecast, type Schedule, type Slot } from '@/domain/waves/waves';
import { Prisma, type Tx } from '@/server/database/client';
import { jsonParameter } from '@/server/database/json-parameter';
import { jsonRows } from '@/server/database/json-rows';
import { loadSchedule, RELEASE_ORDER, waitingPages } from '@/server/publishing/schedule';

export interface Calendar extends Schedule {
  /** Waiting pages by wave. */
  waiting: Record<number, number>;
  /** New addresses by day, for the days that have had any. */
  released: Record<string, number>;
  slots: Slot[];
}

export async function loadCalendar(db: Tx, projectId: number): Promise<Calendar> {
  const schedule = await loadSchedule(db, projectId);
  const waves = await jsonRows<{ wave: number; pages: number }>(
    db,
    Prisma.sql`SELECT wave, count(*) AS pages FROM (${waitingPages(projectId)}) waiting GROUP BY wave`,
  );
  const days = await jsonRows<{ day: string; pages: number }>(
    db,
    Prisma.sql`SELECT (created_at AT TIME ZONE time_zone)::date AS day, sum(new_addresses) AS pages
      FROM publication_runs JOIN project_settings USING (project_id)
      WHERE project_id = ${projectId} AND status = 'published' AND new_addresses > 0 GROUP BY 1`,
  );
  const waiting = new Map(waves.map(({ wave, pages }) => [wave, pages]));
  return {
    ...schedule,
    waiting: Object.fromEntries(waiting),
    released: Object.fromEntries(days.map(({ day, pages }) => [day, pages])),
    slots: forecast(schedule, waiting),
  };
}

export interface DueArticle {
  masterId: number;
  title: string;
  wave: number;
  languages: string[];
}

const ARTICLES_SHOWN = 200;

/** What goes live on a day, in its order. */
export async function listDue(db: Tx, { projectId, day }: { projectId: number; day: string }): Promise<DueArticle[]> {
  const slots = (await loadCalendar(db, projectId)).slots.filter((slot) => slot.day === day);
  return jsonRows(
    db,
    Prisma.sql`
      SELECT master_id AS "masterId", title, wave, array_agg(language ORDER BY rank) AS languages
      FROM (
        SELECT *, row_number() OVER (PARTITION BY wave ORDER BY ${RELEASE_ORDER}) AS rank
        FROM (${waitingPages(projectId)}) waiting WHERE wave = ANY(${slots.map(({ wave }) => wave)}::integer[])) ranked
      JOIN json_to_recordset(${jsonParameter(slots)}::json) slot(wave integer, "offset" integer, pages integer) USING (wave)
      JOIN article_metas USING (master_id)
      WHERE rank > "offset" AND rank <= "offset" + pages
      GROUP BY master_id, title, wave ORDER BY wave, min(rank) LIMIT ${ARTICLES_SHOWN}`,
  );
}
