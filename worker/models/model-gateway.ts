import type { z } from 'zod';
import type { ModelStage } from '@/domain/estimate';

/** The job that a call is made for. */
export interface CallScope {
  projectId: number;
  jobId: number;
  masterId: number | null;
  language: string | null;
  /** The editor's request that the job serves. Each gets an answer of its own, even if it repeats an earlier one's words. */
  requestId?: number;
  signal: AbortSignal;
}

export interface ModelRequest<Value> {
  stage: ModelStage;
  /** The same across many requests, so that providers can cache it. */
  system: string;
  user: string;
  schema: z.ZodType<Value>;
  /** The reply's likely size; the gateway allows and reserves more. */
  expectedOutputTokens: number;
  /** Sent only to models that accept it. */
  temperature?: number;
  /** May go through a provider's half-price batch API, if the project is in economy mode. */
  canWait?: boolean;
  /** A deterministic gate: says what is wrong with a reply. Only a reply that passes it is kept for reuse. */
  reject?(value: Value): string | undefined;
}

export type ModelReply<Value> =
  /** `model` is `provider:model`. */
  | { kind: 'ok'; value: Value; model: string; isDemo: boolean }
  /** Not JSON, not in the schema, or turned down by `reject`: a spent candidate. */
  | { kind: 'invalid'; problem: string }
  /** The request or its reply does not fit the model: ask for less. */
  | { kind: 'too_long' };

/** A call to a service that is no language model, and bills by character. */
export interface MeteredRequest<Value> {
  stage: ModelStage;
  /** As `provider:model`, which names its price. */
  model: string;
  /** Of all that decides the answer. */
  hash: string;
  characters: number;
  send(): Promise<Value>;
  /** Whether an error of `send` shows that nothing was billed. */
  isUnbilled(error: unknown): boolean;
}

export interface ModelGateway {
  /**
   * Asks the project's model for this stage and language, or returns what the same request was answered before.
   * Throws `JobDeferred` (throttled, no budget, provider stopped, batch out), `JobBlocked` (content filter) or a
   * passing fault (no usable reply).
   */
  ask<Value>(scope: CallScope, request: ModelRequest<Value>): Promise<ModelReply<Value>>;
  close(): Promise<void>;
}

/** The ledger, for services that are no language model. */
export interface Meter {
  /** Makes the call within the project's budget, or returns what it was answered before. Throws `JobDeferred` as `ask` does. */
  meter<Value>(scope: CallScope, request: MeteredRequest<Value>): Promise<Value>;
}
