import type { StageName } from '@/domain/jobs';
import type { Db } from '@/server/database/client';
import { isQueuePaused } from '@/server/queue/pause-queue';
import type { Runtime } from '@/server/runtime';
import { JOB_CONDITIONS } from './list-jobs';

export interface LiveWorker {
  id: string;
  host: string;
  pid: number;
  startedAt: Date;
  running: number;
}

export interface StageDepth {
  stage: StageName;
  waiting: number;
  running: number;
  blocked: number;
}

/** Jobs that are blocked, or that wait, for one reason. */
export interface Obstacle {
  code: string;
  isBlocked: boolean;
  count: number;
  /** That of one of them. */
  message: string;
  stages: StageName[];
}

export interface QueueStatus {
  paused: boolean;
  workers: LiveWorker[];
  stages: StageDepth[];
  obstacles: Obstacle[];
}

/** The workers that have been heard from within a lease. */
export function liveWorkers({ db, settings }: Runtime): Promise<LiveWorker[]> {
  return db.$queryRaw`
    SELECT id, host, pid, started_at AS "startedAt",
      (SELECT count(*)::int FROM generation_jobs WHERE status = 'running' AND locked_by = workers.id) AS running
    FROM workers WHERE heartbeat_at > now() - make_interval(secs => ${settings.leaseSeconds})
    ORDER BY started_at`;
}

function stageDepths(db: Db, projectId: number): Promise<StageDepth[]> {
  return db.$queryRaw`
    SELECT stage, count(*) FILTER (WHERE status = 'pending')::int AS waiting,
      count(*) FILTER (WHERE status = 'running')::int AS running, count(*) FILTER (WHERE status = 'blocked')::int AS blocked
    FROM generation_jobs WHERE project_id = ${projectId} AND ${JOB_CONDITIONS.unfinished} GROUP BY stage`;
}

function findObstacles(db: Db, projectId: number): Promise<Obstacle[]> {
  return db.$queryRaw`
    SELECT error_code AS code, status = 'blocked' AS "isBlocked", sum(count)::int AS count, max(message) AS message,
      array_agg(stage ORDER BY count DESC, stage) AS stages
    FROM (
      SELECT error_code, status, stage, count(*), max(error_message) AS message FROM generation_jobs
      WHERE project_id = ${projectId} AND ${JOB_CONDITIONS.unfinished} AND status <> 'running' AND error_code IS NOT NULL
      GROUP BY 1, 2, 3
    ) held
    GROUP BY 1, 2 ORDER BY 2 DESC, 3 DESC, 1`;
}

export async function queueStatus(runtime: Runtime, projectId: number): Promise<QueueStatus> {
  const { db } = runtime;
  const [paused, workers, stages, obstacles] = await Promise.all([
    isQueuePaused(db),
    liveWorkers(runtime),
    stageDepths(db, projectId),
    findObstacles(db, projectId),
  ]);
  return { paused, workers, stages, obstacles };
}
