import { nameOf } from '@/domain/actor';
import type { SyncType } from '@/domain/sync/history';
import type { MessageStage } from '@/domain/sync/jobs';
import type { Unit } from '@/server/database/unit-of-work';
import type { Connection } from './connection';

const POLL_MS = 5 * 60_000;

export interface NewMessage {
  connection: Pick<Connection, 'id' | 'projectId' | 'name'>;
  stage: MessageStage;
}

/** One connection's jobs run in order. Among connections, `requireTurn` keeps the project's order. */
export function queueMessage(unit: Unit, { connection: { id, projectId }, stage }: NewMessage): void {
  unit.enqueue({
    stage,
    payload: { connectionId: id },
    projectId,
    dedupeKey: `${stage}:${id}`,
    orderKey: `connection:${id}`,
  });
}

/** Queues a job for each open message of a connection. Without `all`, those that need a person are left. */
export async function queueOpenMessages(unit: Unit, connection: NewMessage['connection'], all: boolean): Promise<void> {
  const open = await unit.tx.syncMessage.groupBy({
    by: ['stage'],
    where: { connectionId: connection.id, finishedAt: null, ...(!all && { needsPerson: false }) },
  });
  for (const { stage } of open) queueMessage(unit, { connection, stage: stage as MessageStage });
}

export function queuePoll(unit: Unit, { id, projectId }: NewMessage['connection']): void {
  const availableAt = new Date(Date.now() + POLL_MS);
  unit.enqueue({
    stage: 'connection_poll',
    payload: { connectionId: id },
    projectId,
    availableAt,
    dedupeKey: `poll:${id}`,
  });
}

export async function addToHistory(
  unit: Unit,
  projectId: number,
  type: SyncType,
  data: { connectionId?: number; connectionName: string; stage: string }[],
  startedBy = nameOf(unit.actor),
): Promise<void> {
  await unit.tx.sync.create({ data: { projectId, type, startedBy, messages: { createMany: { data } } } });
}

/** Adds an entry to the history, and queues its messages. */
export async function startSync(
  unit: Unit,
  type: SyncType,
  messages: readonly NewMessage[],
  startedBy?: string,
): Promise<void> {
  const data = messages.map(({ connection, stage }) => ({
    connectionId: connection.id,
    connectionName: connection.name,
    stage,
  }));
  await addToHistory(unit, messages[0]!.connection.projectId, type, data, startedBy);
  for (const message of messages) {
    queueMessage(unit, message);
    queuePoll(unit, message.connection);
  }
}
