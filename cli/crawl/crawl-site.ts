import { isUserError, messageOf, UserError } from '@/domain/errors';
import { counted } from '@/domain/format';
import { keyOf } from '@/domain/library/describe-document';
import type { Site } from '@/domain/sources/config';
import { KIND_NAMES } from '@/domain/sources/vocabulary';
import { discover, NEW_FRONTIER } from '@/server/sources/discover';
import { fetchPage } from '@/server/sources/fetch-page';
import { inspectAddress } from '@/server/sources/preview-source';
import type { PageOutcome } from '@/server/sources/settle-pages';
import type { Crawler } from '@/server/sources/visit';
import { readPage } from '@worker/crawl/read-page';
import { outcomeOfFault } from '@worker/crawl/steps';
import type { CrawlOptions } from './crawl-options';
import { patiently } from './patiently';

/** The given configuration, or else the best way to read the address. */
export async function findSite(
  crawler: Crawler,
  url: string,
  { config, delaySeconds }: CrawlOptions,
): Promise<Site & { name?: string }> {
  const paced = (site: Site): Site => ({
    ...site,
    config: { ...site.config, delaySeconds: delaySeconds ?? site.config.delaySeconds },
  });
  if (config) return paced({ url, config });
  const { name, preview } = await inspectAddress({ ...crawler, pacer: undefined }, url, 0);
  if (preview.found === 0) {
    throw new UserError(preview.fault ?? `${url} lists no articles that Forge can find; give selectors with --config.`);
  }
  console.error(`Reading ${preview.site.url} as: ${KIND_NAMES[preview.site.config.kind]}.`);
  return { name, ...paced(preview.site) };
}

/** Prints a page's document or its fault. A fault makes the command exit with 2. */
export function printOutcome(outcome: PageOutcome): void {
  if (outcome.status === 'stored') {
    if (outcome.read) console.log(JSON.stringify(outcome.read.document));
  } else if (outcome.fault) {
    console.error(outcome.fault);
    process.exitCode = 2;
  }
}

/** Crawls with no database, so every page is new. */
export async function crawlSite(crawler: Crawler, site: Site, { range }: CrawlOptions): Promise<void> {
  const { config } = site;
  const seen = new Set<string>();
  let frontier = NEW_FRONTIER;
  let documents = 0;
  do {
    const step = await patiently(() => discover(crawler, site, range, frontier)).catch((error: unknown) => {
      throw isUserError(error) ? error : new UserError(`${messageOf(error)} Try again later.`);
    });
    for (const entry of step.entries) {
      if (seen.has(keyOf(entry))) continue;
      seen.add(keyOf(entry));
      const outcome = await patiently(() => fetchPage(crawler, entry, config))
        .then((fetched) =>
          readPage(entry, fetched === 'unchanged' ? { page: null } : fetched, { config, range, isOwn: false }),
        )
        .catch(outcomeOfFault);
      if (outcome.status === 'stored') documents++;
      printOutcome(outcome);
    }
    frontier = step.frontier;
  } while (frontier.ahead!.length > 0);
  console.error(`${counted(documents, 'document')} from ${counted(frontier.visited.length, 'listing page')}.`);
}
