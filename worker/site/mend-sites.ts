import { POLICY } from '@/domain/actor';
import { transact } from '@/server/database/unit-of-work';
import { queueRelease } from '@/server/publishing/mark-for-release';
import { siteFolder } from '@/server/publishing/site-folder';
import type { Runtime } from '@/server/runtime';
import { queueSearchIndex } from './search/queue-search-index';
import { liveTree, stampOf } from './tree/trees';

/** A power cut may have emptied files that were not flushed. A release checks each site written before this boot. */
export async function mendSites({ db, settings }: Runtime): Promise<void> {
  for (const { id } of await db.project.findMany({ select: { id: true } })) {
    const tree = liveTree(siteFolder(settings, id));
    if (!tree || stampOf(tree)) continue;
    await transact(db, POLICY, async (unit) => {
      queueRelease(unit, id);
      queueSearchIndex(unit, id);
    });
  }
}
