// A project's syncs run in the order in which they were asked for. The queue's order key cannot say this, since it
// would keep every target behind one that waits for a retry.
import { JobDeferred } from '@/domain/jobs';
import type { Tx } from '@/server/database/client';
import { wakeJobs } from '@/server/queue/wake-jobs';
import type { Connection } from '@/server/sync/connection';

const IN_LINE = 'SYNC_IN_LINE';
/** A target that hangs cannot be told from a slow one, so neither is waited for longer than this. */
const PATIENCE_SECONDS = 10;
const LOOK_AGAIN_SECONDS = 2;

/**
 * Defers a job while another connection is still at an earlier sync, unless that one has failed, is paused or is slow.
 * A connection stands where its oldest open message does, so no two can wait for each other.
 */
export async function requireTurn(db: Tx, { id, projectId }: Connection): Promise<void> {
  const [ahead] = await db.$queryRaw<{ name: string }[]>`
    SELECT other.name FROM connections other
    JOIN sync_messages message ON message.connection_id = other.id AND message.finished_at IS NULL
    WHERE other.project_id = ${projectId} AND other.id <> ${id} AND NOT other.is_paused AND EXISTS (
      SELECT FROM generation_jobs WHERE order_key = 'connection:' || other.id AND status IN ('pending', 'running'))
    GROUP BY other.id
    HAVING min(sync_id) < (SELECT min(sync_id) FROM sync_messages WHERE connection_id = ${id} AND finished_at IS NULL)
      AND count(failure) = 0 AND coalesce(min(started_at), now()) > now() - make_interval(secs => ${PATIENCE_SECONDS})
    LIMIT 1`;
  if (ahead) throw new JobDeferred(IN_LINE, `An earlier sync with ${ahead.name} goes first.`, LOOK_AGAIN_SECONDS);
}

export function passTurn(tx: Tx, projectId: number): Promise<void> {
  return wakeJobs(tx, { projectId, codes: [IN_LINE] });
}
