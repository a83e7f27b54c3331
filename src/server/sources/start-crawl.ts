import { UserError } from '@/domain/errors';
import { type CrawlRange, isWhole } from '@/domain/sources/config';
import type { Source, SourceCrawl } from '@/generated/prisma/client';
import { asJson } from '@/server/database/client';
import type { Unit } from '@/server/database/unit-of-work';
import { refreshTopics } from '@/server/library/load-topics';
import { NEW_FRONTIER } from './discover';
import { discoverJob, scheduleKey } from './source';

const CRAWLS_KEPT = 50;

/** Queues the source's next crawl. If one is waiting already, the earlier time holds. */
export function scheduleCrawl(unit: Unit, { id, projectId, intervalMinutes }: Source): void {
  if (!intervalMinutes) return;
  const availableAt = new Date(Date.now() + intervalMinutes * 60_000);
  unit.enqueue({
    stage: 'source_schedule',
    projectId,
    payload: { sourceId: id },
    dedupeKey: scheduleKey(id),
    availableAt,
  });
}

/** Records a new crawl of a locked source, for the caller to carry out. */
export async function openCrawl(unit: Unit, source: Source, range: CrawlRange): Promise<SourceCrawl> {
  const { tx } = unit;
  const { id: sourceId, projectId } = source;
  if (source.kind === 'collector')
    throw new UserError('A collector sends its documents itself; choose another source.');
  const mayStopEarly = source.isCaughtUp && isWhole(range) && !source.isOwn;
  const oldest = await tx.libraryDocument.findFirst({
    where: { sourceId },
    orderBy: { datedAt: 'asc' },
    select: { datedAt: true },
  });
  const until = range.until ?? (range.direction === 'older' ? oldest?.datedAt.toISOString().slice(0, 10) : undefined);
  const crawl = await tx.sourceCrawl.create({
    data: {
      sourceId,
      range: asJson({ ...range, until }),
      frontier: asJson({ ...NEW_FRONTIER, byChange: mayStopEarly }),
      mayStopEarly,
    },
  });
  // If this crawl breaks off, or takes only some of the new pages, the next must not stop at what it stored.
  await tx.source.update({ where: { id: sourceId }, data: { isCaughtUp: false } });
  await tx.$executeRaw`
    DELETE FROM source_crawls WHERE id IN (
      SELECT id FROM source_crawls WHERE source_id = ${sourceId} ORDER BY id DESC OFFSET ${CRAWLS_KEPT})`;
  await refreshTopics(unit, projectId);
  unit.record({ type: 'crawl.started', projectId, data: { sourceId, crawlId: crawl.id } });
  return crawl;
}

/** Has the workers crawl a locked source. False if they are still reading its listings. */
export async function startCrawl(unit: Unit, source: Source, range: CrawlRange = {}): Promise<boolean> {
  scheduleCrawl(unit, source);
  const underWay = await unit.tx.$queryRaw<unknown[]>`
    SELECT 1 FROM source_crawls crawl JOIN generation_jobs job ON job.dedupe_key = 'discover:' || crawl.id
    WHERE source_id = ${source.id} AND crawl.finished_at IS NULL
      AND job.project_id = ${source.projectId} AND status IN ('pending', 'running') AND stage = 'source_discover'`;
  if (underWay.length > 0) return false;
  unit.enqueue(discoverJob(source.projectId, (await openCrawl(unit, source, range)).id));
  return true;
}
