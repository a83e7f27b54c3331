import type { Level } from 'pino';
import { POLICY } from '@/domain/actor';
import { oneLine } from '@/domain/document/plain-text';
import { isUserError, messageOf } from '@/domain/errors';
import { JobBlocked, JobCancelled, JobDeferred } from '@/domain/jobs';
import { jsonParameter } from '@/server/database/json-parameter';
import { transact } from '@/server/database/unit-of-work';
import type { Runtime } from '@/server/runtime';
import type { Job } from './stage';

export interface Interruption {
  job: Job;
  error: unknown;
}

interface Outcome {
  event: 'job.blocked' | 'job.cancelled' | 'job.waiting' | 'job.retrying';
  status: 'blocked' | 'cancelled' | 'pending';
  code: string;
  seconds?: number;
  attempts?: number;
}

const MAX_MESSAGE_LENGTH = 600;

function outcomeOf({ job, error }: Interruption, retryDelays: readonly number[]): Outcome {
  if (error instanceof JobCancelled) return { event: 'job.cancelled', status: 'cancelled', code: 'OBSOLETE' };
  if (error instanceof JobBlocked) return { event: 'job.blocked', status: 'blocked', code: error.code };
  if (isUserError(error)) return { event: 'job.blocked', status: 'blocked', code: 'INVALID_INPUT' };
  if (error instanceof JobDeferred) {
    return { event: 'job.waiting', status: 'pending', code: error.code, seconds: error.seconds };
  }
  const { code } = Object(error) as { code?: unknown };
  const fault = { code: typeof code === 'string' ? code : 'JOB_FAILED', attempts: job.attempts + 1 };
  const seconds = retryDelays[job.attempts];
  return seconds === undefined
    ? { event: 'job.blocked', status: 'blocked', ...fault }
    : { event: 'job.retrying', status: 'pending', seconds, ...fault };
}

/** Records jobs that ended without a result: each waits, backs off, or ends as blocked or cancelled. */
export async function interruptJobs(
  { db, log }: Pick<Runtime, 'db' | 'log'>,
  interruptions: readonly Interruption[],
  retryDelays: readonly number[],
  blockedLevel: Level = 'warn',
): Promise<void> {
  const rows = interruptions.map((interruption) => ({
    id: interruption.job.id,
    token: interruption.job.leaseToken,
    message: oneLine(messageOf(interruption.error).slice(0, MAX_MESSAGE_LENGTH)),
    ...outcomeOf(interruption, retryDelays),
  }));
  const recorded = await transact(db, POLICY, async (unit) => {
    const changed = await unit.tx.$queryRaw<
      { jobId: number; projectId: number; stage: string; code: string; event: Outcome['event'] }[]
    >`
      UPDATE generation_jobs job
      SET status = outcome.status, lease_token = NULL, error_code = outcome.code, error_message = outcome.message,
        attempts = coalesce(outcome.attempts, job.attempts),
        available_at = coalesce(now() + make_interval(secs => outcome.seconds), job.available_at),
        finished_at = CASE WHEN outcome.status <> 'pending' THEN now() END
      FROM json_to_recordset(${jsonParameter(rows)}::json) AS outcome(
        id bigint, token uuid, event text, status job_status, code text, message text, seconds float8, attempts integer)
      WHERE job.id = outcome.id AND job.lease_token = outcome.token AND job.finished_at IS NULL
      RETURNING job.id::float8 AS "jobId", job.project_id AS "projectId", job.stage, outcome.code, outcome.event`;
    for (const { event, projectId, ...data } of changed) unit.record({ type: event, projectId, data });
    return changed;
  });
  // Without the message, which may quote a prompt or a provider's reply.
  for (const { event, ...job } of recorded) if (event === 'job.blocked') log[blockedLevel](job, 'job blocked');
}
