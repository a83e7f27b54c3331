import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { classifyError } from '@/domain/models/classify-error';
import { diagnostic } from '@/domain/models/diagnostic';
import { unwrapReply } from '@/domain/models/unwrap-reply';

describe('unwrapping a reply', () => {
  const WRAPPERS: Record<string, (json: string) => string> = {
    nothing: (json) => json,
    'a byte order mark': (json) => `\uFEFF${json}`,
    'a code fence': (json) => `\`\`\`json\n${json}\n\`\`\``,
    'a think block that drafts other JSON': (json) =>
      `<think>Try {"text": "${'draft '.repeat(200)}"} and {</think>\n${json}`,
    'a lone closing tag': (json) => `Try {"text": "${'draft '.repeat(200)}"}.\n</think>\n\n${json}`,
    'a think block and a fence': (json) => `<think>\nHm.\n</think>\n\`\`\`\n${json}\n\`\`\``,
    'talk before and after': (json) => `Hier is de vertaling {zoals gevraagd}:\n\n${json}\n\nLaat het weten! {}`,
  };
  const awkward = fc.constantFrom('```js\n{ a }\n```', '<think>', '</think>\n', '"', '\\', '}', '{"', 'é', ' ');

  test.each(Object.entries(WRAPPERS))('drops %s, and keeps what is inside the text', (_, wrap) => {
    fc.assert(
      fc.property(fc.string({ unit: awkward }), (text) => {
        expect(unwrapReply(wrap(JSON.stringify({ text })))).toEqual({ kind: 'json', json: { text } });
      }),
      { seed: 3, numRuns: 300 },
    );
  });

  test.each([
    [' \n', 'empty'],
    ['<think>The answer may be {"text": "Bonjour"}', 'empty'],
    ['<think>Done.</think>', 'empty'],
    ['I’m sorry, but I can’t help with that.', 'refusal'],
    ['Bonjour !', 'not_json'],
    ['{"blocks": [{"text": "whole"}, {"text": "cut o', 'not_json'],
    ['{"a":'.repeat(200_000), 'not_json'],
  ])('finds no content in reply %#', (reply, kind) => {
    expect(unwrapReply(reply).kind).toBe(kind);
  });
});

describe('classing an error', () => {
  const classify = (status: number, error: unknown, headers = {}) =>
    classifyError({ status, headers, text: JSON.stringify({ error }) });
  const quota = (quotaId: string) => ({
    message: 'You exceeded your current quota, please check your plan and billing details.',
    details: [{ violations: [{ quotaId }] }, { retryDelay: '45.8s' }],
  });

  test.each([
    ['OpenAI’s rate limit', 429, { code: 'rate_limit_exceeded' }, 'throttled'],
    ['OpenAI’s spent quota', 429, { type: 'insufficient_quota', code: null }, 'no_credit'],
    ['OpenAI’s project limit', 429, { code: 'project_spend_limit_exceeded' }, 'no_credit'],
    ['OpenAI’s bad key', 401, { code: 'invalid_api_key' }, 'bad_key'],
    ['OpenAI’s context limit', 400, { code: 'context_length_exceeded' }, 'too_long'],
    ['Anthropic’s rate limit', 429, { type: 'rate_limit_error' }, 'throttled'],
    [
      'Anthropic’s spend limit',
      429,
      { type: 'rate_limit_error', details: { error_code: 'enforced_spend_limit_reached' } },
      'no_credit',
    ],
    ['Anthropic’s self-set cap', 400, { message: 'You have reached your specified API usage limits.' }, 'no_credit'],
    ['Anthropic’s overload', 529, { type: 'overloaded_error' }, 'outage'],
    ['Anthropic’s size limit', 413, { type: 'request_too_large' }, 'too_long'],
    ['Gemini’s minute, worded like billing', 429, quota('GenerateRequestsPerMinutePerProject'), 'throttled'],
    ['Gemini’s day, with a short delay', 429, quota('GenerateRequestsPerDayPerProject'), 'no_credit'],
    ['Gemini’s bad key', 400, { code: 400, details: [{ reason: 'API_KEY_INVALID' }] }, 'bad_key'],
    ['OpenRouter’s credits', 402, { code: 402 }, 'no_credit'],
    ['OpenRouter’s moderation', 403, { code: 403, metadata: { reasons: ['violence'] } }, 'filtered'],
    ['OpenRouter’s throttle in a 200', 200, { code: 429 }, 'throttled'],
    ['Ollama’s error in a 200', 200, 'the runner stopped', 'outage'],
    ['Ollama’s unknown model', 404, 'model not found', 'unknown_model'],
    ['llama.cpp’s context limit', 500, { type: 'exceed_context_size_error' }, 'too_long'],
    ['a redirect, which is never followed', 308, undefined, 'unreachable'],
    ['any other 400', 400, { message: 'No.' }, 'rejected'],
  ])('%s', (_, status, error, kind) => {
    expect(classify(status, error)?.kind).toBe(kind);
  });

  test('a null error is none, and a page of HTML is classed by its status', () => {
    expect(classify(200, null)).toBeUndefined();
    expect(classifyError({ status: 502, headers: {}, text: '<h1>Bad gateway</h1>' })?.kind).toBe('outage');
  });

  test('every kind of wait hint is read', () => {
    const date = new Date(Date.now() + 600_000).toUTCString();
    expect(classify(429, {}, { 'retry-after-ms': '250', 'retry-after': '1' })?.waitSeconds).toBe(0.25);
    expect(classify(429, {}, { 'retry-after': '7' })?.waitSeconds).toBe(7);
    expect(classify(429, {}, { 'retry-after': date })?.waitSeconds).toBeCloseTo(600, -2);
    expect(classify(429, quota('PerMinute'))?.waitSeconds).toBe(45.8);
    expect(classify(429, {})?.waitSeconds).toBeUndefined();
  });
});

test('a diagnostic is one short line, with no key whole or starred', () => {
  const line = diagnostic(`Bad key my-secret\n(sk-proj-ab****wxyz, ab12***yz)\0 ${'x'.repeat(5000)}`, ['my-secret']);
  expect(line).toMatch(/^Bad key \[hidden\] \(\[hidden\], \[hidden\]\) x+…$/);
  expect(line.length).toBeLessThan(250);
});
