// Writes a job's progress into the sync history.
import { POLICY } from '@/domain/actor';
import { messageOf } from '@/domain/errors';
import type { NewEvent } from '@/domain/events';
import { storableText } from '@/domain/storable-text';
import type { Step, StepData, SyncType } from '@/domain/sync/history';
import type { Db, Prisma } from '@/server/database/client';
import { transact, type Unit } from '@/server/database/unit-of-work';
import { requireLease } from '@worker/queue/leases';
import type { Job } from '@worker/queue/stage';

const LONGEST_DETAIL = 2000;

export type Log = (step: Step, data?: StepData) => void;

export interface Progress {
  /** A transaction that happens only while the job is still this worker's, with the steps that it makes true. */
  commit<Result>(work: (unit: Unit, log: Log) => Promise<Result>): Promise<Result>;
  step(step: Step, data?: StepData): Promise<void>;
}

/** The open messages that one job serves. */
export interface Served extends Progress {
  ids: number[];
  types: SyncType[];
  start(): Promise<void>;
  /** Returns the failure as it is shown. */
  fail(error: unknown, needsPerson: boolean): Promise<string>;
}

function asDetail(text: string): string {
  return storableText(text.slice(0, LONGEST_DETAIL));
}

/** The steps go under the newest of the messages. */
function logger(unit: Unit, projectId: number, ids: readonly number[]): Log {
  const logId = ids.at(-1);
  return (step, data) => {
    const detail = data?.detail && asDetail(data.detail);
    if (logId) unit.record({ type: `sync.${step}`, projectId, data: { ...data, detail, logId } } as NewEvent);
  };
}

export async function findOpenMessages(db: Db, job: Job, only: Prisma.SyncMessageWhereInput): Promise<Served> {
  const open = await db.syncMessage.findMany({
    where: { ...only, stage: job.stage, finishedAt: null },
    select: { id: true, sync: { select: { type: true } } },
    orderBy: { id: 'asc' },
  });
  const ids = open.map(({ id }) => id);
  const where = { id: { in: ids }, finishedAt: null };
  const commit: Progress['commit'] = (work) =>
    transact(db, POLICY, async (unit) => {
      const result = await work(unit, logger(unit, job.projectId, ids));
      // Last, so that a long import does not keep the heartbeat waiting.
      await requireLease(unit.tx, job);
      return result;
    });

  return {
    ids,
    types: open.map(({ sync }) => sync.type as SyncType),
    commit,
    step: (step, data) => commit(async (_, log) => log(step, data)),
    start: () =>
      commit(async ({ tx }, log) => {
        await tx.$executeRaw`
          UPDATE sync_messages
          SET log_id = ${ids.at(-1)}, started_at = coalesce(started_at, now()), failure = NULL, needs_person = false
          WHERE id = ANY(${ids}::integer[]) AND finished_at IS NULL`;
        log('started');
      }),
    fail: (error, needsPerson) =>
      commit(async ({ tx }, log) => {
        const failure = asDetail(messageOf(error));
        await tx.syncMessage.updateMany({ where, data: { failure, needsPerson } });
        log('failed', { detail: failure });
        return failure;
      }),
  };
}

export async function finishMessages(unit: Unit, projectId: number, ids: number[]): Promise<void> {
  await unit.tx.syncMessage.updateMany({ where: { id: { in: ids } }, data: { finishedAt: new Date() } });
  logger(unit, projectId, ids)('completed');
}
