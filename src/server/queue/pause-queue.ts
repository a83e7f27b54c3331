import type { Actor } from '@/domain/actor';
import type { Db } from '@/server/database/client';
import { transact } from '@/server/database/unit-of-work';

/** While the queue is paused, running jobs finish and no other starts. */
export async function setQueuePaused(db: Db, actor: Actor, paused: boolean): Promise<void> {
  await transact(db, actor, async (unit) => {
    const { count } = await unit.tx.queueControl.updateMany({ where: { paused: !paused }, data: { paused } });
    if (count > 0) unit.record({ type: paused ? 'queue.paused' : 'queue.resumed', projectId: null, data: {} });
  });
}

export async function isQueuePaused(db: Db): Promise<boolean> {
  return (await db.queueControl.findFirstOrThrow()).paused;
}
