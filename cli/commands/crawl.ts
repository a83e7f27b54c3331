import { type CrawlFlags, overrideSettings, readCrawlOptions } from '@cli/crawl/crawl-options';
import { crawlProject } from '@cli/crawl/crawl-project';
import { crawlSite, findSite } from '@cli/crawl/crawl-site';
import { watchForShutdown } from '@cli/shutdown';
import { withProject } from '@cli/with-project';
import { UserError } from '@/domain/errors';
import { DEFAULT_CRAWLER } from '@/server/sources/crawler-settings';
import { localPacer } from '@/server/sources/pace-hosts';
import { createRobotsCache } from '@/server/sources/robots';

export async function crawl(address: string | undefined, flags: CrawlFlags): Promise<void> {
  const options = readCrawlOptions(address, flags);
  if (flags.project) {
    // What was stored stays, and the private database is stopped in good order.
    const { signal } = watchForShutdown();
    return withProject(flags.project, (db, projectId) => crawlProject(db, projectId, flags, options, signal)).catch(
      (error: unknown) => {
        throw signal.aborted ? new UserError('Stopped; run the command again to go on.') : error;
      },
    );
  }
  if (flags.replay || flags.own)
    throw new UserError('--replay and --own store into a project; name it with --project.');
  if (!options.url) throw new UserError('Name an address to crawl, or a project with --project.');
  const crawler = { ...overrideSettings(DEFAULT_CRAWLER, flags), robots: createRobotsCache(), pacer: localPacer() };
  await crawlSite(crawler, await findSite(crawler, options.url, options), options);
}
