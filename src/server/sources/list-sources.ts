import type { Site } from '@/domain/sources/config';
import type { Source } from '@/generated/prisma/client';
import type { Db } from '@/server/database/client';

export interface SourceRow extends Pick<
  Source,
  'id' | 'name' | 'kind' | 'credibility' | 'intervalMinutes' | 'isOwn' | 'notice'
> {
  site: Site | null;
  hasToken: boolean;
  documents: number;
  /** Own pages that have become articles. */
  articles: number;
  pagesToRead: number;
  failedPages: number;
  isListing: boolean;
  lastCrawlAt: Date | null;
  lastFresh: number | null;
  nextCrawlAt: Date | null;
}

/** So many pages in a row that cannot be read mean that the site has changed. */
const FAILURES_FOR_A_NOTICE = 3;

/** Each source's notice, from its last crawl or from its latest pages. */
export function sourceNotices(db: Db, projectId: number): Promise<{ id: number; name: string; notice: string }[]> {
  return db.$queryRaw`
    SELECT * FROM (
      SELECT id, name, coalesce(notice, (
        SELECT 'Its latest pages could not be read. ' || max(fault) FROM (
          SELECT fault FROM source_pages WHERE source_id = source.id AND status NOT IN ('found', 'fetched')
          ORDER BY updated_at DESC LIMIT ${FAILURES_FOR_A_NOTICE}) latest
        HAVING count(fault) = ${FAILURES_FOR_A_NOTICE})) AS notice
      FROM sources source WHERE project_id = ${projectId}
    ) noted WHERE notice IS NOT NULL ORDER BY name`;
}

export async function listSources(db: Db, projectId: number): Promise<SourceRow[]> {
  const notices = new Map((await sourceNotices(db, projectId)).map(({ id, notice }) => [id, notice]));
  const rows = await db.$queryRaw<SourceRow[]>`
    WITH active AS MATERIALIZED (
      SELECT dedupe_key, available_at FROM generation_jobs
      WHERE project_id = ${projectId} AND status IN ('pending', 'running') AND stage IN ('source_schedule', 'source_discover')
    )
    SELECT source.id, name, kind::text, credibility::text, interval_minutes AS "intervalMinutes", is_own AS "isOwn",
      CASE WHEN url IS NOT NULL THEN json_build_object('url', url, 'config', config) END AS site,
      token_sha256 IS NOT NULL AS "hasToken",
      (SELECT count(*)::integer FROM library_documents WHERE source_id = source.id) AS documents,
      (SELECT count(DISTINCT master_id)::integer FROM source_pages WHERE source_id = source.id AND is_own) AS articles,
      open.*, crawl.finished_at AS "lastCrawlAt", crawl.fresh AS "lastFresh",
      EXISTS (SELECT FROM active WHERE dedupe_key = 'discover:' || crawl.id) AS "isListing",
      (SELECT min(available_at) FROM active WHERE dedupe_key = 'crawl:' || source.id) AS "nextCrawlAt"
    FROM sources source
    LEFT JOIN LATERAL (SELECT * FROM source_crawls WHERE source_id = source.id ORDER BY id DESC LIMIT 1) crawl ON true,
    LATERAL (
      SELECT count(*) FILTER (WHERE status IN ('found', 'fetched'))::integer AS "pagesToRead",
        count(fault)::integer AS "failedPages"
      FROM source_pages WHERE source_id = source.id AND status <> 'stored') open
    WHERE project_id = ${projectId} ORDER BY lower(name), source.id`;
  return rows.map((row) => ({ ...row, notice: notices.get(row.id) ?? null }));
}

/** Why the latest unread pages of a source were not read. */
export function listPageFaults(
  db: Db,
  projectId: number,
  sourceId: number,
): Promise<{ id: number; url: string; fault: string }[]> {
  return db.$queryRaw`
    SELECT page.id, entry->>'url' AS url, fault FROM source_pages page JOIN sources source ON source.id = source_id
    WHERE project_id = ${projectId} AND source_id = ${sourceId} AND status <> 'stored' AND fault IS NOT NULL
    ORDER BY updated_at DESC LIMIT 50`;
}

export function listSourceNames(db: Db, projectId: number): Promise<{ id: number; name: string }[]> {
  return db.source.findMany({ where: { projectId }, select: { id: true, name: true }, orderBy: { name: 'asc' } });
}
