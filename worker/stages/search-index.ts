import { RENDERER_VERSION } from '@/domain/site/site';
import { liveRelease } from '@/server/publishing/releases';
import { siteFolder } from '@/server/publishing/site-folder';
import type { Runtime } from '@/server/runtime';
import { queueDelivery } from '@/server/sync/queue-delivery';
import type { Stage } from '@worker/queue/stage';
import { pipelineIsBusy } from '@worker/site/pipeline-is-busy';
import { copyIndex } from '@worker/site/search/copy-index';
import { indexLanguages } from '@worker/site/search/index-languages';
import { queueSearchIndex } from '@worker/site/search/queue-search-index';
import { staleLanguages } from '@worker/site/search/stale-languages';

/** While pages keep arriving, the index may fall this far behind. */
const MOST_STALE_MS = 5 * 60_000;
const LOOK_AGAIN_MS = 2500;

export function searchIndexStage(runtime: Runtime): Stage<'search_index', null, { isPutOff: boolean }> {
  const { db, settings } = runtime;
  return {
    name: 'search_index',
    load: async (jobs) => jobs.map(() => null),
    async run(_input, { projectId }, signal) {
      const live = await liveRelease(db, projectId);
      // An index must fit its site's search page, so it waits for the release that brings this version's.
      if (live?.config.renderer !== RENDERER_VERSION) return { isPutOff: false };
      const stale = await staleLanguages(db, live);
      const canWait = stale.length > 0 && stale.every(({ since }) => Date.now() - since.getTime() < MOST_STALE_MS);
      if (canWait && (await pipelineIsBusy(db, projectId))) return { isPutOff: true };
      await indexLanguages(
        runtime,
        projectId,
        stale.map(({ language }) => language),
        signal,
      );
      // The other languages may have been indexed on another machine.
      await copyIndex(db, projectId, siteFolder(settings, projectId));
      return { isPutOff: false };
    },
    async save(unit, finished) {
      for (const { job, result } of finished) {
        if (result.isPutOff) queueSearchIndex(unit, job.projectId, new Date(Date.now() + LOOK_AGAIN_MS));
        else await queueDelivery(unit, [job.projectId]);
      }
    },
  };
}
