import { unique } from '@/domain/collections';
import { allowance, openWaves } from '@/domain/waves/waves';
import { Prisma, type Tx } from '@/server/database/client';
import { jsonRows } from '@/server/database/json-rows';
import { loadSchedule, RELEASE_ORDER, unreleasedPages, waitingIds } from '@/server/publishing/schedule';
import type { Marks } from './marks';

export interface ChosenPages {
  /** The articles to compare with their records; those with new addresses come first, in their order. */
  masterIds: number[];
  /** Pages that go live for the first time. */
  admitted: Set<number>;
  /** Pages that may have begun to wait. */
  pageIds: number[];
}

/** After a change to the languages or the tree, any page may differ from its record. */
async function findStrays(tx: Tx, projectId: number): Promise<{ id: number; masterId: number }[]> {
  return jsonRows(
    tx,
    Prisma.sql`
      SELECT coalesce(page.id, r.page_id) AS id, coalesce(page.master_id, r.master_id) AS "masterId"
      FROM (
        SELECT page.id, master_id, approved_revision_id, coalesce(article.category_id, 0) AS category_id
        FROM pages page
        JOIN article_masters article ON article.id = page.master_id
        JOIN project_languages language ON language.project_id = page.project_id AND language.code = page.language
        WHERE page.project_id = ${projectId} AND approved_revision_id IS NOT NULL
          AND NOT EXISTS (SELECT FROM waiting_pages WHERE page_id = page.id)
      ) page
      FULL JOIN (
        SELECT page_id, master_id, revision_id, category_id FROM publication_records
        WHERE project_id = ${projectId} AND to_run IS NULL
      ) r ON r.page_id = page.id
      WHERE (page.approved_revision_id, page.category_id) IS DISTINCT FROM (r.revision_id, r.category_id)`,
  );
}

/** Corrections always go out. New addresses go in their order, as far as open waves and the daily cap allow. */
export async function choosePages(tx: Tx, projectId: number, liveRunId: number, marks: Marks): Promise<ChosenPages> {
  const strays = marks.hasSiteMark ? await findStrays(tx, projectId) : [];
  const pageIds = unique([...marks.pageIds, ...strays.map(({ id }) => id)]);
  const marked = await jsonRows<{ masterId: number }>(
    tx,
    Prisma.sql`SELECT DISTINCT master_id AS "masterId" FROM pages WHERE id = ANY(${marks.pageIds}::integer[]) ORDER BY 1`,
  );
  const schedule = await loadSchedule(tx, projectId);
  const room = allowance(schedule);
  const candidates = Prisma.sql`${waitingIds(projectId)} UNION SELECT unnest(${pageIds}::integer[])`;
  const due =
    room === 0
      ? []
      : await jsonRows<{ id: number; masterId: number }>(
          tx,
          Prisma.sql`SELECT id, master_id AS "masterId" FROM (${unreleasedPages(projectId, liveRunId, candidates)}) waiting
            WHERE wave = ANY(${openWaves(schedule.starts, schedule.today)}::integer[])
            ORDER BY ${RELEASE_ORDER} LIMIT ${room === Infinity ? null : room}::integer`,
        );
  return {
    masterIds: unique([...due, ...marked, ...strays].map(({ masterId }) => masterId)),
    admitted: new Set(due.map(({ id }) => id)),
    pageIds,
  };
}
