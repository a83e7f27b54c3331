import { indexById } from '@/domain/collections';
import { isUserError } from '@/domain/errors';
import { JobCancelled } from '@/domain/jobs';
import type { ConnectionKind } from '@/domain/sync/connections';
import type { SyncType } from '@/domain/sync/history';
import { type MessageStage, TARGET_FAILED } from '@/domain/sync/jobs';
import type { Runtime } from '@/server/runtime';
import { asConnection, type Connection, secretOf } from '@/server/sync/connection';
import { wantedFingerprint } from '@/server/sync/deliverables';
import { queuePublishBatch } from '@/server/sync/queue-delivery';
import { queueOpenMessages, queuePoll } from '@/server/sync/start-sync';
import type { Job, Stage } from '@worker/queue/stage';
import { findOpenMessages, finishMessages, type Progress } from './history';
import { passTurn, requireTurn } from './sync-order';

/** One connection's turn. */
export interface Task<Kind extends ConnectionKind = ConnectionKind> extends Progress {
  runtime: Runtime;
  connection: Connection<Kind>;
  secret: string;
  /** Of the syncs whose messages are being served. */
  types: SyncType[];
  signal: AbortSignal;
}

/** `delivered` is the fingerprint of what the target now holds. */
export type Handler<Kind extends ConnectionKind> = (task: Task<Kind>) => Promise<{ delivered: string } | void>;

/** For a handler that brings its target up to date. What is approved while it runs leaves the target behind again. */
export function delivering<Kind extends ConnectionKind>(deliver: (task: Task<Kind>) => Promise<void>): Handler<Kind> {
  return async (task) => {
    const delivered = await wantedFingerprint(task.runtime.db, task.connection);
    await deliver(task);
    return { delivered };
  };
}

export async function loadConnections(
  { db }: Runtime,
  jobs: Job<{ connectionId: number }>[],
): Promise<(Connection | JobCancelled)[]> {
  const ids = jobs.map(({ payload }) => payload.connectionId);
  const rows = indexById(await db.connection.findMany({ where: { id: { in: ids } } }));
  return jobs.map(({ payload, stage }) => {
    const row = rows.get(payload.connectionId);
    const mayRun = row && (!row.isPaused || stage === 'cdn_cleanup');
    return mayRun ? asConnection(row) : new JobCancelled('The connection is paused or removed.');
  });
}

interface Outcome {
  ids: number[];
  delivered?: string;
}

/**
 * Makes a stage of a handler. A job serves all the open messages of its stage and connection, so a job that is delivered
 * twice finds nothing to do, and a later success finishes the syncs that had failed.
 */
export function messageStage<Kind extends ConnectionKind>(
  runtime: Runtime,
  name: MessageStage,
  handle: Handler<Kind>,
): Stage<MessageStage, Connection, Outcome> {
  const { db } = runtime;
  return {
    name,
    load: (jobs) => loadConnections(runtime, jobs),

    async run(connection, job, signal) {
      const served = await findOpenMessages(db, job, { connectionId: connection.id });
      const { ids } = served;
      if (ids.length === 0) return { ids };
      await requireTurn(db, connection);
      await served.start();
      try {
        const secret = secretOf(connection, runtime.secret);
        const outcome = await handle({
          ...served,
          runtime,
          connection: connection as Connection<Kind>,
          secret,
          signal,
        });
        return { ids, ...outcome };
      } catch (error) {
        if (signal.aborted || error instanceof JobCancelled) throw error;
        const failure = await served.fail(error, isUserError(error));
        await passTurn(db, job.projectId);
        throw isUserError(error) ? error : Object.assign(new Error(failure, { cause: error }), { code: TARGET_FAILED });
      }
    },

    async save(unit, finished) {
      for (const { input: connection, result } of finished) {
        const { id, projectId } = connection;
        const { ids, delivered } = result;
        if (ids.length === 0) continue;
        await finishMessages(unit, projectId, ids);
        await unit.tx.connection.updateMany({ where: { id }, data: { delivered, notice: null } });
        await passTurn(unit.tx, projectId);
        // Whatever stopped the connection's other work may be mended too.
        await queueOpenMessages(unit, connection, true);
        queuePublishBatch(unit, projectId);
        queuePoll(unit, connection);
      }
    },
  };
}
