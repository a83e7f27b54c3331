import { indexById } from '@/domain/collections';
import { messageOf } from '@/domain/errors';
import { JobCancelled } from '@/domain/jobs';
import type { Unit } from '@/server/database/unit-of-work';
import { type CrawlerSettings, loadCrawlerSettings } from '@/server/sources/crawler-settings';
import type { Discovery } from '@/server/sources/discover';
import { sharedPacer } from '@/server/sources/pace-hosts';
import { closeCrawl, type Crawl, type Recorded, recordDiscovery } from '@/server/sources/record-discovery';
import { createRobotsCache } from '@/server/sources/robots';
import { discoverJob, pageJob, siteFrom } from '@/server/sources/source';
import { discoverNext, isFinal, sourceRemoved } from '@worker/crawl/steps';
import type { Stage } from '@worker/queue/stage';
import type { Services } from '@worker/services';

interface Input {
  crawl: Crawl;
  crawler: CrawlerSettings;
}

/** Fetches fall due about when their turn at the host comes, so that few are claimed only to be put back. */
async function queuePages(unit: Unit, { crawl: { source }, pages }: Recorded): Promise<void> {
  const toFetch = pages.filter(({ status }) => status === 'found');
  const open = await unit.tx.sourcePage.count({ where: { sourceId: source.id, status: 'found' } });
  const gapMs = 1000 * siteFrom(source).config.delaySeconds;
  const start = Date.now() + gapMs * Math.max(0, open - toFetch.length);
  for (const [at, { id }] of toFetch.entries()) {
    const availableAt = gapMs > 0 ? new Date(start + at * gapMs) : undefined;
    unit.enqueue({ ...pageJob('source_fetch', source.projectId, id), availableAt });
  }
  for (const { id, status } of pages)
    if (status === 'fetched') unit.enqueue(pageJob('source_extract', source.projectId, id));
}

/** Reads one listing page of a source, and queues its new pages and the next listing. */
export function sourceDiscoverStage({
  db,
  settings,
}: Services): Stage<'source_discover', Input, Discovery | { fault: string }> {
  const manners = { robots: createRobotsCache(), pacer: sharedPacer(db) };
  return {
    name: 'source_discover',

    async load(jobs) {
      const crawler = await loadCrawlerSettings(db);
      const ids = jobs.map((job) => job.payload.crawlId);
      const crawls = indexById(
        await db.sourceCrawl.findMany({ where: { id: { in: ids } }, include: { source: true } }),
      );
      return ids.map((id) => {
        const crawl = crawls.get(id);
        if (!crawl) return sourceRemoved();
        return crawl.finishedAt ? new JobCancelled('Its crawl is over.') : { crawl, crawler };
      });
    },

    run: ({ crawl, crawler }, job, signal) =>
      discoverNext({ ...crawler, ...manners, signal }, crawl).catch((error: unknown) => {
        if (!isFinal(error, job, settings.retryDelays, signal)) throw error;
        return { fault: messageOf(error) };
      }),

    async save(unit, finished) {
      for (const { job, input, result } of finished) {
        if (!(await unit.tx.sourceCrawl.count({ where: { id: input.crawl.id } }))) throw sourceRemoved();
        if ('fault' in result) {
          await closeCrawl(unit, input.crawl, result.fault);
          continue;
        }
        const recorded = await recordDiscovery(unit, input.crawl, result);
        await queuePages(unit, recorded);
        if (!recorded.crawl.finishedAt) unit.enqueue(discoverJob(job.projectId, input.crawl.id));
      }
    },

    isPartial: (result) => 'fault' in result,
  };
}
