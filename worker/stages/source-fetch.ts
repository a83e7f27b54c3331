import { POLICY } from '@/domain/actor';
import { JobBlocked } from '@/domain/jobs';
import { jsonParameter } from '@/server/database/json-parameter';
import { transact } from '@/server/database/unit-of-work';
import { type CrawlerSettings, loadCrawlerSettings } from '@/server/sources/crawler-settings';
import type { Fetched } from '@/server/sources/fetch-page';
import { sharedPacer } from '@/server/sources/pace-hosts';
import { createRobotsCache } from '@/server/sources/robots';
import { type PageOutcome, settlePages } from '@/server/sources/settle-pages';
import { pageJob } from '@/server/sources/source';
import { storable } from '@/server/sources/storable';
import { fetchSourcePage } from '@worker/crawl/fetch-source-page';
import { isFinal, loadPages, outcomeOfFault, type PageToRead, sourceRemoved } from '@worker/crawl/steps';
import type { Stage } from '@worker/queue/stage';
import type { Services } from '@worker/services';

interface Input {
  page: PageToRead;
  crawler: CrawlerSettings;
}

type Result = Exclude<Fetched, 'unchanged'> | PageOutcome;

/** Downloads one page, and keeps it for `source_extract`. */
export function sourceFetchStage({ db, settings }: Services): Stage<'source_fetch', Input, Result> {
  const manners = { robots: createRobotsCache(), pacer: sharedPacer(db) };
  return {
    name: 'source_fetch',

    async load(jobs) {
      const crawler = await loadCrawlerSettings(db);
      const ids = jobs.map((job) => job.payload.sourcePageId);
      const pages = await loadPages(db, ids);
      return ids.map((id) => (pages.has(id) ? { page: pages.get(id)!, crawler } : sourceRemoved()));
    },

    async run({ page, crawler }, job, signal) {
      try {
        const fetched = await fetchSourcePage({ ...crawler, ...manners, signal }, page);
        return fetched === 'unchanged' ? { status: 'stored' } : fetched;
      } catch (error) {
        if (error instanceof JobBlocked) {
          // A blocked job saves nothing, and the page must not look as if it were still being read.
          await transact(db, POLICY, (unit) => settlePages(unit, [{ page, outcome: outcomeOfFault(error) }]));
          // Meanwhile its article may have turned up at a new address.
          throw (await db.sourcePage.count({ where: { id: page.id } })) > 0 ? error : sourceRemoved();
        }
        if (!isFinal(error, job, settings.retryDelays, signal)) throw error;
        return outcomeOfFault(error);
      }
    },

    async save(unit, finished) {
      await settlePages(
        unit,
        finished.flatMap(({ input: { page }, result }) => ('status' in result ? { page, outcome: result } : [])),
      );
      const fetched = finished.flatMap(({ input: { page }, result }) => ('status' in result ? [] : { page, result }));
      await unit.tx.$executeRaw`
        UPDATE source_pages SET status = 'fetched', fetched = page.result
        FROM jsonb_to_recordset(${jsonParameter(storable(fetched.map(({ page: { id }, result }) => ({ id, result }))))}::jsonb)
          AS page(id integer, result jsonb)
        WHERE source_pages.id = page.id`;
      for (const { page } of fetched) unit.enqueue(pageJob('source_extract', page.source.projectId, page.id));
    },

    isPartial: (result) => 'fault' in result,
  };
}
