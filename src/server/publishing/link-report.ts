import { Prisma, type Tx } from '@/server/database/client';
import { jsonRows } from '@/server/database/json-rows';
import { inRun } from './release-sql';
import { liveRelease } from './releases';

export interface LinkedArticle {
  pageId: number;
  title: string;
  /** From and to other live articles. */
  inbound: number;
  outbound: number;
}

export interface LinkReport {
  articles: number;
  links: number;
  /** Links that are plain text until their target is live. */
  waitingLinks: number;
  orphanCount: number;
  orphans: LinkedArticle[];
  mostLinked: LinkedArticle[];
}

const ORPHANS_SHOWN = 200;
const MOST_LINKED_SHOWN = 25;

/** How the live source texts link to each other. */
export async function linkReport(db: Tx, projectId: number): Promise<LinkReport> {
  const runId = (await liveRelease(db, projectId))?.runId ?? 0;
  const [report] = await jsonRows<LinkReport>(
    db,
    Prisma.sql`
      WITH live AS MATERIALIZED (
        SELECT master_id, page_id, title FROM publication_records r
        WHERE project_id = ${projectId} AND ${inRun('r', runId)}
          AND language = (SELECT code FROM project_languages WHERE project_id = ${projectId} AND is_source)
      ), link AS MATERIALIZED (
        SELECT source_master_id AS source, target_master_id AS target, target.master_id IS NOT NULL AS is_live
        FROM internal_links JOIN live ON live.master_id = source_master_id
        LEFT JOIN live target ON target.master_id = target_master_id
      ), article AS MATERIALIZED (
        SELECT page_id AS "pageId", title, coalesce(inbound, 0) AS inbound, coalesce(outbound, 0) AS outbound FROM live
        LEFT JOIN (SELECT target, count(*) AS inbound FROM link GROUP BY 1) i ON target = master_id
        LEFT JOIN (SELECT source, count(*) AS outbound FROM link WHERE is_live GROUP BY 1) o ON source = master_id
      )
      SELECT count(*) AS articles, coalesce(sum(inbound), 0) AS links, count(*) FILTER (WHERE inbound = 0) AS "orphanCount",
        (SELECT count(*) FROM link WHERE NOT is_live) AS "waitingLinks",
        ARRAY(SELECT to_json(a) FROM article a WHERE inbound = 0 ORDER BY "pageId" LIMIT ${ORPHANS_SHOWN}) AS orphans,
        ARRAY(SELECT to_json(a) FROM article a WHERE inbound > 0 ORDER BY inbound DESC, "pageId" LIMIT ${MOST_LINKED_SHOWN})
          AS "mostLinked"
      FROM article`,
  );
  return report!;
}
