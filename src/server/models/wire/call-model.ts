import { classifyError, type Fault, type HttpReply } from '@/domain/models/classify-error';
import { diagnostic, withoutSecrets } from '@/domain/models/diagnostic';
import { NO_USAGE, type Usage } from '@/domain/models/money';
import { unwrapReply } from '@/domain/models/unwrap-reply';
import { secretsOf } from '@/server/models/load-providers';
import { generate, type Prompt, type SdkRequest, type SdkResult, type Target } from './sdk';
import { faultOfNetwork, send } from './send';

type Content =
  | { kind: 'json'; json: unknown }
  | { kind: 'not_json' }
  /** Reasoning used the whole allowance, and left none for an answer. */
  | { kind: 'starved' }
  | Fault;

/** What came of one request. Without `usage`, nobody knows what it cost. */
export type Answer = Content & { usage?: Usage };

/** For servers that report no usage. */
const BYTES_PER_TOKEN = 3;
const REPORTS_USAGE = /"usage(?:Metadata)?"\s*:\s*\{/;

/** Sends one request. Whatever goes wrong comes back as a fault, with no key in its words. */
export function callModel(target: Target, prompt: Prompt, signal: AbortSignal): Promise<Answer> {
  return exchange(target, prompt, (request) =>
    send({ ...request, method: 'POST', proxy: target.provider.proxy, signal }),
  );
}

/** Reads a reply that came by batch. */
export function readReply(target: Target, prompt: Prompt, reply: HttpReply): Promise<Answer> {
  return exchange(target, prompt, async () => reply);
}

async function exchange(
  target: Target,
  prompt: Prompt,
  deliver: (request: SdkRequest) => Promise<HttpReply>,
): Promise<Answer> {
  const secrets = secretsOf(target.provider);
  let fault: Fault | undefined;
  let answer: Answer;
  let isSent = false;
  let isBilled = false;
  try {
    const result = await generate(target, prompt, async (request) => {
      // The SDK may ask a model to carry on, which the reservation does not cover.
      if (isSent) fault = { kind: 'too_long', detail: 'the reply was cut off' };
      if (fault) throw new Error(fault.detail);
      isSent = true;
      const reply = await deliver(request).catch((error: unknown) => {
        fault = faultOfNetwork(error);
        throw error;
      });
      fault = classifyError(reply);
      // An error inside a 200 may sit beside tokens that were paid for.
      if (fault && reply.status !== 200) throw new Error(fault.detail);
      isBilled = REPORTS_USAGE.test(reply.text);
      return withoutSecrets(reply.text, secrets);
    });
    const text = result.content.map((part) => (part.type === 'text' ? part.text : '')).join('');
    answer = { ...(fault ?? contentOf(result, text)), usage: usageOf(result, prompt, text) };
  } catch {
    fault ??= { kind: 'unusable', detail: `the reply is not in the ${target.provider.kind} format` };
    answer = fault.kind === 'lost' || isBilled ? fault : { ...fault, usage: NO_USAGE };
  }
  return 'detail' in answer ? { ...answer, detail: diagnostic(answer.detail, secrets) } : answer;
}

function contentOf({ finishReason, response }: SdkResult, text: string): Content {
  const { unified, raw = 'none' } = finishReason;
  const body = response?.body as { choices?: { message?: { refusal?: string } }[] } | undefined;
  const refusal = body?.choices?.[0]?.message?.refusal;
  if (refusal) return { kind: 'filtered', detail: `refusal: ${refusal}` };
  if (unified === 'content-filter' || raw === 'LANGUAGE') return { kind: 'filtered', detail: raw };

  const reply = unwrapReply(text);
  if (unified === 'length') {
    return reply.kind === 'empty' ? { kind: 'starved' } : { kind: 'too_long', detail: 'the reply was cut off' };
  }
  if (unified !== 'stop') return { kind: 'unusable', detail: `the reply ended with the reason ${raw}` };
  if (reply.kind === 'empty') return { kind: 'unusable', detail: 'the reply was empty' };
  return reply.kind === 'refusal' ? { kind: 'filtered', detail: `refusal: ${reply.text}` } : reply;
}

function usageOf({ usage }: SdkResult, prompt: Prompt, text: string): Usage {
  const guess = (words: string): number => Buffer.byteLength(words) / BYTES_PER_TOKEN;
  const whole = (tokens = 0): number => Math.min(Math.max(Math.round(tokens), 0), 1e9);
  const inputTokens = whole(usage.inputTokens.total || guess(prompt.system + prompt.user));
  return {
    inputTokens,
    cachedTokens: Math.min(whole(usage.inputTokens.cacheRead), inputTokens),
    cacheWriteTokens: whole(usage.inputTokens.cacheWrite),
    outputTokens: whole(usage.outputTokens.total || Math.min(guess(text), prompt.maxOutputTokens)),
  };
}
