import { POLICY } from '@/domain/actor';
import { transact } from '@/server/database/unit-of-work';
import { queueRelease } from '@/server/publishing/mark-for-release';
import { isOfEarlierRenderer, liveRelease } from '@/server/publishing/releases';
import { siteFolder } from '@/server/publishing/site-folder';
import type { Runtime } from '@/server/runtime';
import { queueSearchIndex } from './search/queue-search-index';
import { liveTree, stampOf } from './tree/trees';

/**
 * Queues a release of each site that an earlier renderer made, or that was written before this boot, since a power cut
 * may have emptied files that were not flushed.
 */
export async function mendSites({ db, settings }: Runtime): Promise<void> {
  for (const { id } of await db.project.findMany({ select: { id: true } })) {
    const tree = liveTree(siteFolder(settings, id));
    const isDoubtful = tree && !stampOf(tree);
    if (!isDoubtful && !isOfEarlierRenderer(await liveRelease(db, id))) continue;
    await transact(db, POLICY, async (unit) => {
      queueRelease(unit, id);
      queueSearchIndex(unit, id);
    });
  }
}
