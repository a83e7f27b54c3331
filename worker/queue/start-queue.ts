import { randomUUID } from 'node:crypto';
import { JobCancelled, JobDeferred, type Lane, LANES } from '@/domain/jobs';
import type { Runtime } from '@/server/runtime';
import { repeatDuties } from '@worker/upkeep/repeat';
import { Alarm } from './alarm';
import { claimJobs } from './claim-jobs';
import { COMMITS_AT_ONCE, createExecutor, type HeldJob } from './executor';
import { isAmong, renewLeases } from './leases';
import { listenForJobs } from './listen';
import { announceWorker, retireWorker } from './presence';
import { reapJobs } from './reap-jobs';
import type { Stage } from './stage';

export interface RunningQueue {
  /** Claims nothing more, and lets running jobs finish until `deadline` fires; the rest go back to the queue. */
  stop(deadline?: AbortSignal): Promise<void>;
}

const POLL_MS = 500;
const NETWORK_SLOTS = 16;
const GRACE_MS = 20_000;

/** Runs jobs until stopped. Each slot refills as soon as its job's slow work ends. */
export async function startQueue(
  runtime: Runtime,
  stages: readonly Stage[],
  projectId?: number,
): Promise<RunningQueue> {
  const { db, log, settings } = runtime;
  const workerId = randomUUID();
  // `forge run` names its project's blocked jobs in its own report.
  const execute = createExecutor(runtime, stages, projectId === undefined ? 'warn' : 'info');
  const held = new Set<HeldJob>();
  const alarms: Record<Lane, Alarm> = { model: new Alarm(), local: new Alarm(), network: new Alarm() };
  const ringAll = (): void => LANES.forEach((lane) => alarms[lane].ring());
  // Model jobs stand loaded behind the calls in flight, so that a free call never waits for a claim.
  const slots: Record<Lane, number> = {
    model: Math.ceil(settings.modelSlots * 1.5),
    local: settings.batchSize,
    network: NETWORK_SLOTS,
  };
  // Loading one job costs nearly as much as loading ten, so those that stand by are replaced in groups.
  const smallestClaim: Record<Lane, number> = {
    model: Math.min(Math.ceil(settings.modelSlots / 6), settings.batchSize),
    local: 1,
    network: 1,
  };
  let stopping = false;

  async function serve(lane: Lane): Promise<void> {
    let working = 0;
    let unsaved = 0;
    while (!stopping) {
      const room = Math.min(slots[lane] - working, slots[lane] + COMMITS_AT_ONCE * settings.batchSize - unsaved);
      const limit = Math.min(room, settings.batchSize);
      const jobs =
        limit >= smallestClaim[lane]
          ? await claimJobs(db, { workerId, lane, limit, projectId }).catch(report('claim', []))
          : [];
      working += jobs.length;
      unsaved += jobs.length;
      execute(
        jobs.map((job) => {
          const one: HeldJob = {
            job,
            abort: new AbortController(),
            freeSlot() {
              working -= 1;
              alarms[lane].ring();
            },
            release() {
              unsaved -= 1;
              held.delete(one);
              alarms[lane].ring();
            },
          };
          held.add(one);
          return one;
        }),
      );
      if (jobs.length === 0 || jobs.length < limit) await alarms[lane].sleep(POLL_MS);
    }
  }

  async function beat(): Promise<void> {
    const current = [...held];
    await announceWorker(db, workerId);
    const renewed = await renewLeases(
      db,
      current.map(({ job }) => job),
    );
    const holds = isAmong(renewed);
    for (const { job, abort } of current) {
      if (!holds(job)) abort.abort(new JobCancelled('The lease was lost.'));
    }
  }

  function report<Value>(duty: string, instead: Value): (err: unknown) => Value {
    return (err) => {
      log.warn({ err, duty }, 'the database did not answer; trying again');
      return instead;
    };
  }

  async function untilIdle(deadline: AbortSignal): Promise<void> {
    while (held.size > 0 && !deadline.aborted) await alarms.local.sleep(50);
  }

  await announceWorker(db, workerId);
  await reapJobs(runtime);
  const listener = listenForJobs(runtime.databaseUrl, ringAll);
  const serving = Promise.all(LANES.map(serve));
  const stopDuties = repeatDuties(runtime, [
    { name: 'heartbeat', seconds: settings.leaseSeconds / 4, work: beat },
    { name: 'reap', seconds: settings.leaseSeconds / 20, work: reapJobs },
  ]);

  return {
    async stop(deadline = AbortSignal.timeout(GRACE_MS)) {
      stopping = true;
      ringAll();
      await serving;
      await untilIdle(deadline);
      for (const { abort } of held) abort.abort(new JobDeferred('WORKER_STOPPED', 'Its worker was stopped.', 0));
      await untilIdle(AbortSignal.timeout(GRACE_MS));
      await Promise.all([stopDuties(), listener.close(), ...stages.map(async (stage) => stage.close?.())]);
      await retireWorker(db, workerId).catch(report('retire', undefined));
    },
  };
}
