import { onTestFinished } from 'vitest';
import { POLICY } from '@/domain/actor';
import type { NewJob } from '@/domain/jobs';
import { transact } from '@/server/database/unit-of-work';
import type { Runtime } from '@/server/runtime';
import type { Stage } from '@worker/queue/stage';
import { startQueue } from '@worker/queue/start-queue';

export function qaJobs(count: number, options: Partial<NewJob> = {}) {
  return Array.from(
    { length: count },
    (_, at) => ({ projectId: 1, stage: 'qa', payload: { revisionId: at + 1 }, ...options }) as NewJob,
  );
}

export function enqueue({ db }: Runtime, jobs: NewJob[]) {
  return transact(db, POLICY, async (unit) => jobs.forEach((job) => unit.enqueue(job)));
}

/** A stage whose input is its job's number. */
export function numberStage(parts: Partial<Stage<'qa', number>> = {}): Stage<'qa', number> {
  return {
    name: 'qa',
    load: async (jobs) => jobs.map((job) => job.payload.revisionId),
    run: async () => {},
    save: async () => {},
    ...parts,
  };
}

export async function runQueue(runtime: Runtime, stage: Stage, projectId?: number) {
  const queue = await startQueue(runtime, [stage], projectId);
  onTestFinished(() => queue.stop(AbortSignal.abort()));
  return queue;
}

export async function statuses({ db }: Runtime) {
  const groups = await db.job.groupBy({ by: ['status'], _count: true });
  return Object.fromEntries(groups.map((group) => [group.status, group._count]));
}

export function gate() {
  let open!: () => void;
  const opened = new Promise<void>((resolve) => (open = resolve));
  return { open, opened };
}

export function untilAborted(signal: AbortSignal) {
  return new Promise<never>((_, reject) => signal.addEventListener('abort', () => reject(new Error('aborted'))));
}
