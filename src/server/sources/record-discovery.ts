import { keyOf } from '@/domain/library/describe-document';
import { type CrawlRange, isWhole } from '@/domain/sources/config';
import type { Source, SourceCrawl } from '@/generated/prisma/client';
import { asJson, Prisma } from '@/server/database/client';
import { jsonParameter } from '@/server/database/json-parameter';
import type { Unit } from '@/server/database/unit-of-work';
import type { Discovery } from './discover';
import { followMovedPosts } from './moved-pages';
import { storable } from './storable';

export type Crawl = SourceCrawl & { source: Source };

export interface Recorded {
  crawl: Crawl;
  /** The pages to read. One that came with its text is `fetched` already. */
  pages: { id: number; status: 'found' | 'fetched' }[];
}

const SILENT =
  'The last crawl found no pages, though earlier ones did; the site may have changed, so edit the source and check its preview.';

/** Of the source page `known`: its article is retired, or off the site in every language. */
const HAS_WITHDRAWN_ARTICLE = Prisma.sql`EXISTS (
  SELECT FROM article_masters article WHERE article.id = known.master_id AND (title_status = 'rejected' OR NOT EXISTS (
    SELECT FROM project_languages offered WHERE offered.project_id = article.project_id AND NOT EXISTS (
      SELECT FROM withdrawals WHERE master_id = article.id AND language IN (offered.code, '*')))))`;

/** Keeps a listing page's entries, and moves the crawl on. Only what is new or has changed needs reading. */
export async function recordDiscovery(unit: Unit, before: Crawl, discovery: Discovery): Promise<Recorded> {
  const { tx } = unit;
  const { source } = before;
  const rows = [...new Map(discovery.entries.map((entry) => [keyOf(entry), entry]))].map(([key, entry]) => ({
    key,
    // A teaser must never stand in for an own article.
    entry: source.isOwn ? { ...entry, summary: undefined } : entry,
    version: entry.version,
    status: entry.html === undefined ? 'found' : 'fetched',
  }));
  if (source.isOwn) await followMovedPosts(unit, source, before.id, rows);
  const noted = await tx.$queryRaw<(Recorded['pages'][number] & { isFresh: boolean })[]>`
    WITH listed AS (
      SELECT listed.*, known.id, known.id IS NULL OR known.version IS DISTINCT FROM listed.version AS "isFresh",
        (known.status IN ('found', 'fetched', 'skipped')
          OR ${source.isOwn} AND listed.status = 'found' AND (listed.version IS NULL OR ${source.kind === 'feed'})
        ) AND NOT ${HAS_WITHDRAWN_ARTICLE} AS "isDue"
      FROM jsonb_to_recordset(${jsonParameter(storable(rows))}::jsonb)
        AS listed(key text, entry jsonb, version text, status source_page_status)
      LEFT JOIN source_pages known ON known.source_id = ${source.id} AND known.url_key = listed.key
    ), seen AS (
      UPDATE source_pages known SET crawl_id = ${before.id},
        entry = known.entry || jsonb_strip_nulls(jsonb_build_object('postId', listed.entry -> 'postId'))
      FROM listed WHERE ${source.isOwn} AND known.id = listed.id AND NOT "isFresh" AND NOT "isDue"
    ), written AS (
      INSERT INTO source_pages (source_id, url_key, entry, version, crawl_id, status)
      SELECT ${source.id}, key, entry, version, ${before.id}, status FROM listed WHERE "isFresh" OR "isDue"
      ON CONFLICT (source_id, url_key) DO UPDATE
      SET entry = excluded.entry, version = excluded.version, crawl_id = excluded.crawl_id, status = excluded.status
      RETURNING id, url_key, status
    )
    SELECT written.id, written.status::text, "isFresh" FROM written JOIN listed ON key = url_key ORDER BY id`;

  const stops = before.mayStopEarly && discovery.entries.length > 0 && noted.length === 0;
  const frontier = stops ? discovery.shortened : discovery.frontier;
  const progress = {
    frontier: asJson(frontier),
    listed: before.listed + discovery.listed,
    fresh: before.fresh + noted.filter(({ isFresh }) => isFresh).length,
  };
  const crawl = { ...(await tx.sourceCrawl.update({ where: { id: before.id }, data: progress })), source };
  const isWholeCrawl = isWhole(crawl.range as CrawlRange);
  if (frontier.visited.length === 1 && isWholeCrawl && !discovery.isUnchanged) {
    await tx.source.update({ where: { id: source.id }, data: { validators: discovery.validators ?? Prisma.DbNull } });
  }
  if (frontier.ahead!.length > 0) return { crawl, pages: noted };

  const isEmpty = isWholeCrawl && crawl.listed === 0 && !discovery.isUnchanged;
  const isSilent = isEmpty && (await tx.sourcePage.findFirst({ where: { sourceId: source.id }, select: { id: true } }));
  const unlisted = source.isOwn && isWholeCrawl && !isEmpty ? await unlistedPages(unit, crawl) : [];
  return { crawl: await closeCrawl(unit, crawl, isSilent ? SILENT : null), pages: [...noted, ...unlisted] };
}

/** Own pages that have left the listing are visited all the same: they may have changed, or be gone. */
function unlistedPages({ tx }: Unit, { id, sourceId }: Crawl): Promise<Recorded['pages']> {
  return tx.$queryRaw`
    SELECT id, 'found' AS status FROM source_pages known
    WHERE source_id = ${sourceId} AND crawl_id < ${id} AND master_id IS NOT NULL AND NOT entry ? 'key'
      AND url_key = (SELECT import_key FROM article_masters WHERE id = known.master_id)
      AND NOT ${HAS_WITHDRAWN_ARTICLE}`;
}

/** Ends a crawl, with a notice if a person should look at the source. */
export async function closeCrawl(unit: Unit, crawl: Crawl, notice: string | null): Promise<Crawl> {
  const { id: crawlId, sourceId, listed, fresh, source } = crawl;
  const { projectId, name } = source;
  const finishedAt = new Date();
  await unit.tx.sourceCrawl.update({
    where: { id: crawlId },
    data: { finishedAt, frontier: { ahead: [], visited: [] } },
  });
  const isCaughtUp = !notice && isWhole(crawl.range as CrawlRange);
  await unit.tx.source.update({ where: { id: sourceId }, data: { notice: storable(notice), isCaughtUp } });
  unit.record({ type: 'crawl.finished', projectId, data: { sourceId, crawlId, listed, fresh } });
  if (notice && notice !== source.notice) {
    unit.record({ type: 'source.needs_attention', projectId, data: { sourceId, name, notice: storable(notice) } });
  }
  return { ...crawl, finishedAt };
}
