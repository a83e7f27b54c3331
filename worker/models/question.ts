import { sha256 } from '@/domain/hash';
import { costOf, NO_USAGE, type Price } from '@/domain/models/money';
import type { Route, Setup } from '@/server/models/load-setup';
import { replySchemaOf } from '@/server/models/wire/reply-schema';
import type { Prompt } from '@/server/models/wire/sdk';
import type { Application } from './ledger';
import type { CallScope, ModelRequest } from './model-gateway';

/** One `ask`, across all the calls that it takes. */
export interface Question<Value = unknown> {
  scope: CallScope;
  request: ModelRequest<Value>;
  prompt: Prompt;
  hash: string;
  inputBytes: number;
  /** The models whose earlier answers would do, until the ledger has been asked for them. */
  recallFrom?: string[];
  /** False once batches have let it down. */
  canWait: boolean;
  /** Each time that a model has refused it, in this run of its job or an earlier one. */
  refusals: { model: string; problem: string | null }[];
}

/** Room for a wordy reply and for reasoning, within what nearly every model allows. */
const SPARE_OUTPUT_TOKENS = 4000;
const COMMON_OUTPUT_LIMIT = 16_000;
/** Roles, separators and the provider's own preamble about the schema. */
const FRAMING_TOKENS = 500;
/** A second's burst is let through, so calls are spaced for a slightly longer minute. */
const PACED_MINUTE = 62;

export function leastAllowance({ expectedOutputTokens }: Pick<ModelRequest<unknown>, 'expectedOutputTokens'>): number {
  return Math.ceil(expectedOutputTokens * 1.25);
}

export function prepareQuestion<Value>(scope: CallScope, request: ModelRequest<Value>): Question<Value> {
  const { stage, system, user, temperature, expectedOutputTokens: expected } = request;
  const schema = replySchemaOf(request.schema);
  const roomy = Math.min(expected * 2 + SPARE_OUTPUT_TOKENS, COMMON_OUTPUT_LIMIT);
  const whole = [stage, temperature, schema.text, system, user].join('\0');
  return {
    scope,
    request,
    prompt: { system, user, schema, temperature, maxOutputTokens: Math.max(Math.ceil(roomy), leastAllowance(request)) },
    hash: sha256(scope.requestId ? `${whole}\0${scope.requestId}` : whole),
    inputBytes: Buffer.byteLength(whole),
    canWait: request.canWait ?? false,
    refusals: [],
  };
}

export function limitsOf(
  { version, timeZone, budget }: Setup,
  price: Price | undefined,
): Pick<Application, 'version' | 'timeZone' | 'dailyLimit' | 'monthlyLimit'> {
  const unit = price ? 'Dollars' : 'Tokens';
  return { version, timeZone, dailyLimit: budget[`daily${unit}`], monthlyLimit: budget[`monthly${unit}`] };
}

export function applicationFor(question: Question, setup: Setup, route: Route, isBatched: boolean): Application {
  const { scope, request, prompt, inputBytes } = question;
  const { ref, maxConcurrency, requestsPerMinute, tokensPerMinute } = route.provider;
  // No tokenizer makes more than one token of a byte, which is what makes a budget a hard limit.
  const most = { inputTokens: inputBytes + FRAMING_TOKENS, outputTokens: prompt.maxOutputTokens };
  const likelyTokens = inputBytes / 3 + request.expectedOutputTokens;
  return {
    ...limitsOf(setup, route.price),
    projectId: scope.projectId,
    jobId: scope.jobId,
    masterId: scope.masterId,
    language: scope.language,
    stage: request.stage,
    hash: question.hash,
    recallFrom: question.recallFrom,
    provider: ref,
    model: route.name,
    isBatched,
    ...most,
    cost: costOf({ ...NO_USAGE, ...most, cacheWriteTokens: most.inputTokens }, route.price, isBatched),
    maxConcurrency,
    rateSeconds:
      PACED_MINUTE * Math.max(1 / (requestsPerMinute ?? Infinity), likelyTokens / (tokensPerMinute ?? Infinity)),
  };
}
