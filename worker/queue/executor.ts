import { setImmediate } from 'node:timers/promises';
import type { Level } from 'pino';
import { groupBy } from '@/domain/collections';
import { JOB_PAYLOADS, JobBlocked, JobCancelled, JobDeferred } from '@/domain/jobs';
import type { Runtime } from '@/server/runtime';
import { batcher } from './batcher';
import { completeJobs, type FinishedJob } from './complete-jobs';
import { type Interruption, interruptJobs } from './interrupt-jobs';
import type { Job, Stage } from './stage';

/** A claimed job, from its claim until its outcome is stored. */
export interface HeldJob {
  job: Job;
  abort: AbortController;
  /** Called when the slow work is over, and the job only waits to be stored. */
  freeSlot(): void;
  release(): void;
}

/** Work that never waits, such as QA, pauses this often, so that a model's reply is met with the next call at once. */
const TURN_MS = 5;
/** For each stage. While the database stores one full batch, this process prepares the next. */
export const COMMITS_AT_ONCE = 2;

/** Takes claimed jobs through `load`, `run` and `save`. Whatever happens, each is released in the end. */
export function createExecutor(
  runtime: Runtime,
  stages: readonly Stage[],
  blockedLevel: Level,
): (claimed: HeldJob[]) => void {
  const { db, log, settings } = runtime;

  const interrupt = batcher<Interruption>(settings.batchSize, async (interruptions) => {
    for (const { job, error } of interruptions) {
      const isExpected = error instanceof JobCancelled || error instanceof JobDeferred || error instanceof JobBlocked;
      log[isExpected ? 'debug' : 'info']({ jobId: job.id, stage: job.stage, err: error }, 'job interrupted');
    }
    // If even this fails, the leases run out and the jobs are reaped.
    await interruptJobs(runtime, interruptions, settings.retryDelays, blockedLevel).catch((err: unknown) => {
      log.error({ err }, 'could not record interrupted jobs');
    });
  });

  async function complete(stage: Stage, finished: FinishedJob[]): Promise<void> {
    try {
      await completeJobs(db, stage, finished);
    } catch (error) {
      if (finished.length === 1) return interrupt({ job: finished[0]!.job, error });
      log.info({ stage: stage.name, err: error }, 'grouped commit failed; committing singly');
      for (const one of finished) await complete(stage, [one]);
    }
  }

  const savers = new Map(
    stages.map((stage) => [
      stage,
      batcher<FinishedJob>(settings.batchSize, (finished) => complete(stage, finished), COMMITS_AT_ONCE),
    ]),
  );

  async function fail(held: HeldJob, error: unknown): Promise<void> {
    held.freeSlot();
    await interrupt({ job: held.job, error });
    held.release();
  }

  async function run(stage: Stage, held: HeldJob, input: unknown): Promise<void> {
    if (input instanceof Error) return fail(held, input);
    const job = held.job as FinishedJob['job'];
    const { signal } = held.abort;
    let result: unknown;
    try {
      result = await stage.run(input, job, signal);
    } catch (error) {
      return fail(held, signal.aborted ? signal.reason : error);
    }
    held.freeSlot();
    await savers.get(stage)!({ job, input, result });
    held.release();
  }

  async function load(stage: Stage, batch: HeldJob[]): Promise<void> {
    try {
      const inputs = await stage.load(batch.map(({ job }) => job as FinishedJob['job']));
      let turnEnds = performance.now() + TURN_MS;
      for (const [at, held] of batch.entries()) {
        void run(stage, held, inputs[at]);
        if (performance.now() < turnEnds) continue;
        await setImmediate();
        turnEnds = performance.now() + TURN_MS;
      }
    } catch (error) {
      if (batch.length === 1) return fail(batch[0]!, error);
      for (const held of batch) await load(stage, [held]);
    }
  }

  function stageOf({ job }: HeldJob): Stage | undefined {
    const stage = stages.find(({ name }) => name === job.stage);
    return stage && JOB_PAYLOADS[stage.name].safeParse(job.payload).success ? stage : undefined;
  }

  return (claimed) => {
    for (const [stage, batch] of groupBy(claimed, stageOf)) {
      if (stage) {
        void load(stage, batch);
        continue;
      }
      const error = new JobBlocked(
        'INVALID_JOB',
        'This worker cannot read the job; upgrade every worker, then retry it.',
      );
      for (const held of batch) void fail(held, error);
    }
  };
}
