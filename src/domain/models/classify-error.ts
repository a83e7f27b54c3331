import { z } from 'zod';

export type FaultKind =
  /** Wait, then ask again. */
  | 'throttled'
  /** The provider's own trouble. */
  | 'outage'
  /** The request did not get to the provider. */
  | 'unreachable'
  /** Sent, and no answer came. */
  | 'lost'
  | 'bad_key'
  | 'no_credit'
  | 'unknown_model'
  | 'too_long'
  | 'filtered'
  /** The provider will not take this request as it is. */
  | 'rejected'
  /** An answer with nothing to use in it. */
  | 'unusable';

export interface Fault {
  kind: FaultKind;
  detail: string;
  waitSeconds?: number;
}

export interface HttpReply {
  status: number;
  headers: Record<string, string | string[] | undefined>;
  text: string;
}

function lenient<Shape extends z.ZodType>(shape: Shape): z.ZodCatch<z.ZodOptional<Shape>> {
  return shape.optional().catch(undefined);
}

const word = lenient(z.string());
const googleDetail = z.object({
  reason: word,
  retryDelay: word,
  violations: lenient(z.array(z.object({ quotaId: word }))),
});
const errorSchema = z.object({
  message: word,
  type: word,
  code: lenient(z.union([z.string(), z.number()])),
  details: lenient(z.union([z.array(googleDetail), z.object({ error_code: word })])),
  metadata: lenient(z.object({ reasons: lenient(z.array(z.string())) })),
});
type ErrorFields = z.infer<typeof errorSchema>;

const KINDS_BY_CODE = new Map<unknown, FaultKind>([
  ['insufficient_quota', 'no_credit'],
  ['credit_balance_exhausted', 'no_credit'],
  ['project_spend_limit_exceeded', 'no_credit'],
  ['billing_hard_limit_reached', 'no_credit'],
  ['enforced_spend_limit_reached', 'no_credit'],
  ['billing_error', 'no_credit'],
  ['invalid_api_key', 'bad_key'],
  ['authentication_error', 'bad_key'],
  ['API_KEY_INVALID', 'bad_key'],
  ['model_not_found', 'unknown_model'],
  ['context_length_exceeded', 'too_long'],
  ['exceed_context_size_error', 'too_long'],
  ['content_filter', 'filtered'],
  ['content_policy_violation', 'filtered'],
  ['rate_limit_exceeded', 'throttled'],
  ['rate_limit_error', 'throttled'],
  ['slow_down', 'throttled'],
]);

const KINDS_BY_STATUS: Record<number, FaultKind> = {
  401: 'bad_key',
  402: 'no_credit',
  403: 'bad_key',
  404: 'unknown_model',
  407: 'unreachable',
  408: 'outage',
  409: 'outage',
  413: 'too_long',
  429: 'throttled',
};

/** A plain 400 is all that some providers send for these, so here alone the words decide. */
const KINDS_BY_WORDS: [RegExp, FaultKind][] = [
  [/credit balance is too low|reached your specified (?:\w+ )?API usage limits/i, 'no_credit'],
  [/prompt is too long|maximum context length|input token count.{0,40}exceeds/i, 'too_long'],
];

const LONGEST_WAIT_SECONDS = 3600;

/** The fault that a reply reports, by its status or in its body, if it reports one. */
export function classifyError(reply: HttpReply): Fault | undefined {
  const isSuccess = reply.status >= 200 && reply.status < 300;
  if (isSuccess && !reply.text.includes('"error"')) return undefined;
  const error = errorIn(reply.text);
  if (isSuccess && !error) return undefined;

  if (reply.status >= 300 && reply.status < 400) {
    return { kind: 'unreachable', detail: `HTTP ${reply.status}: moved to ${String(reply.headers.location)}` };
  }

  const fields = error ?? {};
  const status = isSuccess ? (typeof fields.code === 'number' ? fields.code : 502) : reply.status;
  return {
    kind: kindOf(status, fields),
    detail: `HTTP ${reply.status}: ${fields.message ?? reply.text}`,
    waitSeconds: waitOf(reply, fields),
  };
}

function errorIn(text: string): ErrorFields | undefined {
  try {
    const parsed: unknown = JSON.parse(text);
    const body = (Array.isArray(parsed) ? parsed[0] : parsed) as { error?: unknown; choices?: { error?: unknown }[] };
    const error = body.error ?? body.choices?.[0]?.error;
    if (!error) return undefined;
    return typeof error === 'string' ? { message: error } : errorSchema.parse(error);
  } catch {
    return undefined;
  }
}

function kindOf(status: number, { message = '', type, code, details = [], metadata }: ErrorFields): FaultKind {
  const detailCodes = Array.isArray(details) ? details.map(({ reason }) => reason) : [details.error_code];
  const quotas = Array.isArray(details) ? details.flatMap(({ violations = [] }) => violations) : [];
  if (quotas.some(({ quotaId }) => quotaId?.includes('PerDay'))) return 'no_credit';
  if (status === 403 && metadata?.reasons) return 'filtered';
  const named = [...detailCodes, code, type].map((one) => KINDS_BY_CODE.get(one)).find(Boolean);
  const worded = status === 400 ? KINDS_BY_WORDS.find(([words]) => words.test(message))?.[1] : undefined;
  return named ?? worded ?? KINDS_BY_STATUS[status] ?? (status >= 500 ? 'outage' : 'rejected');
}

function waitOf({ headers }: HttpReply, { details }: ErrorFields): number | undefined {
  const after = String(headers['retry-after']);
  const delay = Array.isArray(details) ? details.find(({ retryDelay }) => retryDelay)?.retryDelay : undefined;
  const hints = [
    Number(headers['retry-after-ms']) / 1000,
    Number(after),
    (Date.parse(after) - Date.now()) / 1000,
    Number.parseFloat(delay ?? ''),
  ];
  const seconds = hints.find(Number.isFinite);
  return seconds === undefined ? undefined : Math.min(Math.max(seconds, 0), LONGEST_WAIT_SECONDS);
}
