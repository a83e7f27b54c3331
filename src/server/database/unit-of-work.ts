import type { Actor } from '@/domain/actor';
import type { NewEvent } from '@/domain/events';
import type { NewJob } from '@/domain/jobs';
import { insertJobs } from '@/server/queue/insert-jobs';
import type { Db, Tx } from './client';
import { jsonParameter } from './json-parameter';

/** A transaction, with the jobs and events that it writes as its last step, in one statement each. */
export interface Unit {
  tx: Tx;
  actor: Actor;
  enqueue(job: NewJob): void;
  record(event: NewEvent): void;
}

/** Runs `work` in one transaction. Its events name `actor`, if that is a person. */
export function transact<Result>(db: Db, actor: Actor, work: (unit: Unit) => Promise<Result>): Promise<Result> {
  return db.$transaction(async (tx) => {
    const jobs: NewJob[] = [];
    const events: NewEvent[] = [];
    const result = await work({
      tx,
      actor,
      enqueue: (job) => void jobs.push(job),
      record: (event) => void events.push(event),
    });
    if (events.length > 0) {
      await tx.$executeRaw`
        INSERT INTO execution_events (project_id, type, actor, data)
        SELECT "projectId", type, ${actor.kind === 'person' ? actor.name : null}, data
        FROM json_to_recordset(${jsonParameter(events)}::json) AS event("projectId" integer, type text, data jsonb)`;
    }
    if (jobs.length > 0) await insertJobs(tx, jobs);
    return result;
  });
}
