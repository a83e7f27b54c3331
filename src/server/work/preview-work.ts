import type { Actor } from '@/domain/actor';
import type { Estimate, PlannedWork } from '@/domain/estimate';
import type { NewJob } from '@/domain/jobs';
import type { Db } from '@/server/database/client';
import { transact, type Unit } from '@/server/database/unit-of-work';
import type { Runtime } from '@/server/runtime';
import { estimateWork } from '@/server/writing/estimate-work';
import { type TouchedPage, workOfJobs } from './work-of-jobs';

export interface Preview {
  estimate: Estimate;
  /** The existing translations that would change, and those that would be made from a text that exists. */
  touched: TouchedPage[];
}

/** Prices jobs and any further work, as the project stands inside a transaction. */
export async function priceJobs(
  runtime: Runtime,
  unit: Unit,
  projectId: number,
  jobs: readonly NewJob[],
  further: PlannedWork[] = [],
): Promise<Preview> {
  const { work, touched } = await workOfJobs(unit.tx, projectId, jobs);
  // Estimates only read, so the transaction can stand in for the client.
  return { estimate: await estimateWork({ ...runtime, db: unit.tx as Db }, projectId, [...work, ...further]), touched };
}

/** Runs an operation in a transaction that is rolled back, and returns its result. */
export async function rehearse<Result>(
  db: Db,
  actor: Actor,
  operation: (unit: Unit, jobs: NewJob[]) => Promise<Result>,
): Promise<Result> {
  const rollBack = new Error('Only a rehearsal.');
  let result: Result;
  try {
    await transact(db, actor, async (unit) => {
      const jobs: NewJob[] = [];
      result = await operation({ ...unit, enqueue: (job) => void jobs.push(job) }, jobs);
      throw rollBack;
    });
  } catch (error) {
    if (error !== rollBack) throw error;
  }
  return result!;
}

/**
 * What an operation would cost, found by rehearsing it and pricing the jobs that it queues. A changed source text is
 * priced as if it were approved.
 */
export function previewWork(
  runtime: Runtime,
  actor: Actor,
  projectId: number,
  operation: (unit: Unit) => Promise<unknown>,
): Promise<Preview> {
  return rehearse(runtime.db, actor, async (unit, jobs) => {
    await operation(unit);
    return priceJobs(runtime, unit, projectId, jobs);
  });
}
