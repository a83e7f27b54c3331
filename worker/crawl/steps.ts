import { isUserError, messageOf } from '@/domain/errors';
import { JobCancelled, JobDeferred } from '@/domain/jobs';
import type { Entry } from '@/domain/listings/listing';
import type { CrawlRange } from '@/domain/sources/config';
import { indexById } from '@/domain/collections';
import type { Db } from '@/server/database/client';
import { discover, type Discovery, type Frontier } from '@/server/sources/discover';
import type { Crawl } from '@/server/sources/record-discovery';
import type { PageOfSource, PageOutcome } from '@/server/sources/settle-pages';
import { siteFrom } from '@/server/sources/source';
import type { Crawler, Validators } from '@/server/sources/visit';
import type { Job } from '@worker/queue/stage';

export const sourceRemoved = (): JobCancelled => new JobCancelled('Its source has been removed.');

export interface PageToRead extends PageOfSource {
  range: CrawlRange;
}

export const entryOf = (page: PageOfSource): Entry => page.entry as unknown as Entry;

export async function loadPages(db: Db, ids: number[]): Promise<Map<number, PageToRead>> {
  const pages = await db.sourcePage.findMany({ where: { id: { in: ids } }, include: { source: true } });
  const crawls = indexById(
    await db.sourceCrawl.findMany({
      where: { id: { in: pages.map(({ crawlId }) => crawlId) } },
      select: { id: true, range: true },
    }),
  );
  return indexById(pages.map((page) => ({ ...page, range: (crawls.get(page.crawlId)?.range ?? {}) as CrawlRange })));
}

/** Reads a crawl's next listing page. The first is asked for only if it has changed, where nothing else is missing. */
export function discoverNext(crawler: Crawler, { source, range, frontier, mayStopEarly }: Crawl): Promise<Discovery> {
  const before = frontier as unknown as Frontier;
  const validators = mayStopEarly && !before.ahead ? (source.validators as Validators | null) : null;
  return discover(crawler, siteFrom(source), range as CrawlRange, before, validators);
}

/** Whether a fault is to be recorded on the source, which needs nobody to clear it, and not left to the queue. */
export function isFinal(error: unknown, job: Job, retryDelays: readonly number[], signal: AbortSignal): boolean {
  if (error instanceof JobDeferred || signal.aborted) return false;
  return isUserError(error) || job.attempts >= retryDelays.length;
}

export function outcomeOfFault(error: unknown): PageOutcome {
  return { status: isUserError(error) ? 'failed' : 'skipped', fault: messageOf(error) };
}
