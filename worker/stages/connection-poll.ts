import { messageOf } from '@/domain/errors';
import type { Runtime } from '@/server/runtime';
import { type Connection, secretOf } from '@/server/sync/connection';
import { queuePublishBatch } from '@/server/sync/queue-delivery';
import { syncPush } from '@/server/sync/receive-webhook';
import { queueOpenMessages, queuePoll } from '@/server/sync/start-sync';
import { remoteHead } from '@worker/delivery/git/run-git';
import { loadConnections } from '@worker/delivery/message-stage';
import type { Stage } from '@worker/queue/stage';

/** The safety net: it notices pushes whose webhook was lost, and keeps trying targets that were out of reach. */
export function connectionPollStage(
  runtime: Runtime,
): Stage<'connection_poll', Connection, { commit?: string; notice?: string }> {
  return {
    name: 'connection_poll',
    load: (jobs) => loadConnections(runtime, jobs),
    async run(connection, _job, signal) {
      const { settings, layout } = connection;
      if (settings.kind !== 'git' || !layout) return {};
      try {
        return await remoteHead({ settings, secret: secretOf(connection, runtime.secret), signal });
      } catch (error) {
        // The job must finish, since it queues the next poll.
        signal.throwIfAborted();
        return { notice: messageOf(error) };
      }
    },
    async save(unit, finished) {
      for (const { input: connection, result } of finished) {
        const { id, projectId, readCommit, polledCommit } = connection;
        const { commit, notice = null } = result;
        await unit.tx.connection.updateMany({ where: { id }, data: { notice, polledCommit: commit } });
        // A commit that could not be read is not tried again by the clock, but the next one is.
        if (commit && commit !== readCommit && commit !== polledCommit) await syncPush(unit, connection, 'Polling');
        await queueOpenMessages(unit, connection, false);
        queuePublishBatch(unit, projectId);
        queuePoll(unit, connection);
      }
    },
  };
}
