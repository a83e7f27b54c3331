import type { JobBlocked, JobCancelled, Payload, StageName } from '@/domain/jobs';
import type { Unit } from '@/server/database/unit-of-work';

export interface Job<Data = unknown> {
  id: number;
  projectId: number;
  stage: StageName;
  payload: Data;
  masterId: number | null;
  language: string | null;
  /** Passing faults so far. */
  attempts: number;
  leaseToken: string;
}

export interface Finished<Name extends StageName, Input, Result> {
  job: Job<Payload<Name>>;
  input: Input;
  result: Result;
}

/**
 * One step of the pipeline. Each function may throw `JobBlocked`, `JobCancelled` or `JobDeferred`; any other error is a
 * passing fault.
 */
export interface Stage<Name extends StageName = StageName, Input = unknown, Result = unknown> {
  name: Name;
  /** Reads a batch's inputs, in the jobs' order. An error in place of an input ends that job alone. */
  load(jobs: Job<Payload<Name>>[]): Promise<(Input | JobBlocked | JobCancelled)[]>;
  /** The slow work. It holds no transaction and is safe to repeat. */
  run(input: Input, job: Job<Payload<Name>>, signal: AbortSignal): Promise<Result>;
  /** Stores results and queues successors, in the transaction that finishes the jobs. Only held leases get here. */
  save(unit: Unit, finished: Finished<Name, Input, Result>[]): Promise<void>;
  /** Whether a result is only a useful part of what was asked for. */
  isPartial?(result: Result): boolean;
  /** Frees what the stage holds, such as threads. */
  close?(): Promise<void>;
}
