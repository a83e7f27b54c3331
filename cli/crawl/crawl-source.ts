import { POLICY } from '@/domain/actor';
import { chunks } from '@/domain/collections';
import { messageOf } from '@/domain/errors';
import type { CrawlRange } from '@/domain/sources/config';
import type { Source } from '@/generated/prisma/client';
import type { Db } from '@/server/database/client';
import { transact } from '@/server/database/unit-of-work';
import type { Stored } from '@/server/library/store-documents';
import { closeCrawl, type Crawl, recordDiscovery } from '@/server/sources/record-discovery';
import { type PageOutcome, type SettledPage, settlePages } from '@/server/sources/settle-pages';
import { lockSource, siteFrom } from '@/server/sources/source';
import { openCrawl } from '@/server/sources/start-crawl';
import type { Crawler } from '@/server/sources/visit';
import { fetchSourcePage } from '@worker/crawl/fetch-source-page';
import { readPage } from '@worker/crawl/read-page';
import { discoverNext, entryOf, loadPages, outcomeOfFault, type PageToRead } from '@worker/crawl/steps';
import { printOutcome } from './crawl-site';
import { patiently } from './patiently';

const PAGES_A_COMMIT = 25;

async function read(crawler: Crawler, page: PageToRead): Promise<PageOutcome> {
  const { source, range } = page;
  const fetched = await patiently(() => fetchSourcePage(crawler, page), crawler.signal);
  if (fetched === 'unchanged') return { status: 'stored' };
  return readPage(entryOf(page), fetched, { config: siteFrom(source).config, range, isOwn: source.isOwn });
}

/** Takes a source through the workers' own steps, in this process. It runs no other job, and so calls no model. */
export async function crawlSource(
  db: Db,
  crawler: Crawler,
  { id, projectId }: Source,
  range: CrawlRange,
): Promise<Stored[]> {
  let crawl: Crawl = await transact(db, POLICY, async (unit) => {
    const source = await lockSource(unit.tx, projectId, id);
    return { ...(await openCrawl(unit, source, range)), source };
  });
  const stored: Stored[] = [];
  while (!crawl.finishedAt) {
    const discovery = await patiently(() => discoverNext(crawler, crawl), crawler.signal).catch(messageOf);
    crawler.signal?.throwIfAborted();
    if (typeof discovery === 'string') {
      await transact(db, POLICY, (unit) => closeCrawl(unit, crawl, discovery));
      break;
    }
    const recorded = await transact(db, POLICY, (unit) => recordDiscovery(unit, crawl, discovery));
    for (const some of chunks(recorded.pages, PAGES_A_COMMIT)) {
      const settled: SettledPage[] = [];
      for (const page of (
        await loadPages(
          db,
          some.map((one) => one.id),
        )
      ).values()) {
        const outcome = await read(crawler, page).catch(outcomeOfFault);
        crawler.signal?.throwIfAborted();
        printOutcome(outcome);
        settled.push({ page, outcome });
      }
      stored.push(...(await transact(db, POLICY, (unit) => settlePages(unit, settled))));
    }
    crawl = recorded.crawl;
  }
  return stored;
}
