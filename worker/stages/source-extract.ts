import { setImmediate as nextTurn } from 'node:timers/promises';
import pLimit from 'p-limit';
import { JobCancelled } from '@/domain/jobs';
import type { Fetched } from '@/server/sources/fetch-page';
import { type PageOutcome, settlePages } from '@/server/sources/settle-pages';
import { siteFrom } from '@/server/sources/source';
import { readPage } from '@worker/crawl/read-page';
import { entryOf, loadPages, outcomeOfFault, type PageToRead, sourceRemoved } from '@worker/crawl/steps';
import type { Stage } from '@worker/queue/stage';
import type { Services } from '@worker/services';

function extract(page: PageToRead): PageOutcome {
  const { source, range } = page;
  const fetched = (page.fetched ?? { page: null }) as Exclude<Fetched, 'unchanged'>;
  try {
    return readPage(entryOf(page), fetched, { config: siteFrom(source).config, range, isOwn: source.isOwn });
  } catch (error) {
    return outcomeOfFault(error);
  }
}

/** Reads a fetched page into the library and, if it is the user's own, into its article. */
export function sourceExtractStage({ db }: Services): Stage<'source_extract', PageToRead, PageOutcome> {
  // One page per turn of the event loop, so that a large batch does not hold up heartbeats.
  const inTurn = pLimit(1);
  return {
    name: 'source_extract',

    async load(jobs) {
      const ids = jobs.map((job) => job.payload.sourcePageId);
      const pages = await loadPages(db, ids);
      return ids.map((id) => {
        const page = pages.get(id);
        if (!page) return sourceRemoved();
        return page.status === 'fetched' ? page : new JobCancelled('Another job has read the page, or will.');
      });
    },

    run: (page, _job, signal) => inTurn(() => nextTurn(page, { signal }).then(extract)),

    async save(unit, finished) {
      await settlePages(
        unit,
        finished.map(({ input, result }) => ({ page: input, outcome: result })),
      );
    },

    isPartial: (result) => 'fault' in result,
  };
}
