import { groupBy } from '@/domain/collections';
import type { StageName } from '@/domain/jobs';
import { stateOf, type Step, type SyncState, type SyncType } from '@/domain/sync/history';
import type { Db } from '@/server/database/client';

const PAGE_SIZE = 25;

export interface ShownStep {
  count: number | null;
  detail: string | null;
  id: number;
  step: Step;
  at: Date;
}

export interface ShownMessage {
  id: number;
  connectionName: string;
  stage: StageName;
  state: SyncState;
  failure: string | null;
  /** Of the latest attempt. */
  steps: ShownStep[];
}

export interface ShownSync {
  id: number;
  type: SyncType;
  startedBy: string;
  state: SyncState;
  createdAt: Date;
  /** From the request until the last target had it. */
  seconds: number | null;
  messages: ShownMessage[];
}

/** A page of the history, newest first. */
export async function listSyncs(
  db: Db,
  { projectId, before }: { projectId: number; before?: number | null },
): Promise<{ syncs: ShownSync[]; hasMore: boolean }> {
  const rows = await db.sync.findMany({
    where: { projectId, id: { lt: before ?? undefined } },
    include: { messages: { orderBy: { id: 'asc' } } },
    orderBy: { id: 'desc' },
    take: PAGE_SIZE + 1,
  });
  const shown = rows.slice(0, PAGE_SIZE);
  const logIds = shown.flatMap(({ messages }) => messages.flatMap(({ logId }) => logId ?? []));
  const events = await db.$queryRaw<(ShownStep & { logId: number })[]>`
    SELECT event.id::float8, log.id AS "logId", substr(type, 6) AS step, created_at AS at,
      (data->>'count')::integer AS count, data->>'detail' AS detail
    FROM (SELECT DISTINCT unnest(${logIds}::integer[]) AS id) log, LATERAL (
      SELECT * FROM execution_events
      WHERE type LIKE 'sync.%' AND (data->>'logId')::integer = log.id ORDER BY id DESC LIMIT 60) event
    ORDER BY event.id`;
  const logs = groupBy(events, ({ logId }) => logId);

  const syncs = shown.map(({ id, type, startedBy, createdAt, messages }) => {
    const ends = messages.map(({ finishedAt }) => finishedAt?.getTime() ?? Number.NaN);
    const seconds = (Math.max(...ends) - createdAt.getTime()) / 1000;
    return {
      id,
      type: type as SyncType,
      startedBy,
      createdAt,
      state: stateOf(messages),
      seconds: Number.isNaN(seconds) ? null : Math.max(0, seconds),
      messages: messages.map((message) => {
        const steps = logs.get(message.logId ?? 0) ?? [];
        return {
          id: message.id,
          connectionName: message.connectionName,
          stage: message.stage as StageName,
          state: stateOf([message]),
          failure: message.failure,
          steps: steps.slice(
            Math.max(
              0,
              steps.findLastIndex(({ step }) => step === 'started'),
            ),
          ),
        };
      }),
    };
  });
  return { syncs, hasMore: rows.length > PAGE_SIZE };
}
