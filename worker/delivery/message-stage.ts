import { POLICY } from '@/domain/actor';
import { indexById } from '@/domain/collections';
import { isUserError, messageOf } from '@/domain/errors';
import type { NewEvent } from '@/domain/events';
import { JobCancelled } from '@/domain/jobs';
import type { ConnectionKind } from '@/domain/sync/connections';
import type { Step, StepData, SyncType } from '@/domain/sync/history';
import { type MessageStage, TARGET_FAILED } from '@/domain/sync/jobs';
import { transact, type Unit } from '@/server/database/unit-of-work';
import type { Runtime } from '@/server/runtime';
import { asConnection, type Connection, secretOf } from '@/server/sync/connection';
import { wantedFingerprint } from '@/server/sync/deliverables';
import { queuePublishBatch } from '@/server/sync/queue-delivery';
import { queueOpenMessages, queuePoll } from '@/server/sync/start-sync';
import { lockLeases } from '@worker/queue/leases';
import type { Job, Stage } from '@worker/queue/stage';

const LONGEST_DETAIL = 2000;

export type Log = (step: Step, data?: StepData) => void;

/** One connection's turn. */
export interface Task<Kind extends ConnectionKind = ConnectionKind> {
  runtime: Runtime;
  connection: Connection<Kind>;
  secret: string;
  /** Of the syncs whose messages are being served. */
  types: SyncType[];
  signal: AbortSignal;
  /** A transaction that happens only while the job is still this worker's, with the steps that it makes true. */
  commit<Result>(work: (unit: Unit, log: Log) => Promise<Result>): Promise<Result>;
  step(step: Step, data?: StepData): Promise<void>;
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

/** PostgreSQL stores neither NUL nor half a surrogate pair. */
function storable(text: string): string {
  return text.slice(0, LONGEST_DETAIL).replace(/[\0\p{Cs}]/gu, '');
}

function logger(unit: Unit, projectId: number, logId: number): Log {
  return (step, data) => {
    const detail = data?.detail && storable(data.detail);
    unit.record({ type: `sync.${step}`, projectId, data: { ...data, detail, logId } } as NewEvent);
  };
}

interface Served {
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
): Stage<MessageStage, Connection, Served> {
  const { db } = runtime;
  return {
    name,
    load: (jobs) => loadConnections(runtime, jobs),

    async run(connection, job, signal) {
      const open = await db.syncMessage.findMany({
        where: { connectionId: connection.id, stage: name, finishedAt: null },
        select: { id: true, sync: { select: { type: true } } },
        orderBy: { id: 'asc' },
      });
      const ids = open.map(({ id }) => id);
      const logId = ids.at(-1);
      if (logId === undefined) return { ids };
      const where = { id: { in: ids }, finishedAt: null };
      const commit: Task['commit'] = (work) =>
        transact(db, POLICY, async (unit) => {
          const result = await work(unit, logger(unit, job.projectId, logId));
          // Last, so that a long import does not keep the heartbeat waiting.
          if ((await lockLeases(unit.tx, [job])).size === 0) throw new JobCancelled('The lease was lost.');
          return result;
        });

      await commit(async ({ tx }, log) => {
        const data = { logId, startedAt: new Date(), failure: null, needsPerson: false };
        await tx.syncMessage.updateMany({ where, data });
        log('started');
      });
      try {
        const outcome = await handle({
          runtime,
          connection: connection as Connection<Kind>,
          secret: secretOf(connection, runtime.secret),
          types: open.map(({ sync }) => sync.type as SyncType),
          signal,
          commit,
          step: (step, data) => commit(async (_, log) => log(step, data)),
        });
        return { ids, ...outcome };
      } catch (error) {
        if (signal.aborted || error instanceof JobCancelled) throw error;
        const failure = storable(messageOf(error));
        await commit(async ({ tx }, log) => {
          await tx.syncMessage.updateMany({ where, data: { failure, needsPerson: isUserError(error) } });
          log('failed', { detail: failure });
        });
        throw isUserError(error) ? error : Object.assign(new Error(failure, { cause: error }), { code: TARGET_FAILED });
      }
    },

    async save(unit, finished) {
      for (const { input: connection, result } of finished) {
        const { id, projectId } = connection;
        const { ids, delivered } = result;
        if (ids.length === 0) continue;
        await unit.tx.syncMessage.updateMany({ where: { id: { in: ids } }, data: { finishedAt: new Date() } });
        await unit.tx.connection.updateMany({ where: { id }, data: { delivered, notice: null } });
        logger(unit, projectId, ids.at(-1)!)('completed');
        // Whatever stopped the connection's other work may be mended too.
        await queueOpenMessages(unit, connection, true);
        queuePublishBatch(unit, projectId);
        queuePoll(unit, connection);
      }
    },
  };
}
