import type { Db, Tx } from '@/server/database/client';

/** Does one batch, and says whether there may be more. */
export type Batch = (tx: Tx) => Promise<boolean>;

/** Repeats a batch, each time in its own transaction. One worker tends the history at a time, and the others leave it to that one. */
export async function inBatches(db: Db, batch: Batch, stopping?: AbortSignal): Promise<void> {
  let hasMore = true;
  while (hasMore && !stopping?.aborted) {
    hasMore = await db.$transaction(async (tx) => {
      const [{ isOurs }] = await tx.$queryRaw<[{ isOurs: boolean }]>`
        SELECT pg_try_advisory_xact_lock(hashtext('forge.history')) AS "isOurs"`;
      return isOurs && batch(tx);
    });
  }
}
