import { z } from 'zod';
import { BYTES_PER_TOKEN, countTokens } from '@/domain/writing/tokens';
import { answer } from './answer';

const content = z.union([
  z.string(),
  z.array(z.object({ text: z.string() })).transform((parts) => parts.map(({ text }) => text).join('')),
]);

export const chatRequest = z.object({
  model: z.string().default('demo'),
  messages: z.array(z.object({ role: z.string(), content })).min(1),
  response_format: z.object({ json_schema: z.object({ schema: z.looseObject({}) }).optional() }).optional(),
  max_tokens: z.number().positive().nullish(),
  max_completion_tokens: z.number().positive().nullish(),
  stream: z.literal(false).nullish(),
});

/** Answers in OpenAI's format. As a provider does, it counts the schema as input and stops at the output limit. */
export function chatCompletion(request: z.infer<typeof chatRequest>): object {
  const schema = request.response_format?.json_schema?.schema;
  const whole = answer(request.messages.at(-1)!.content, schema);
  const limit = request.max_completion_tokens ?? request.max_tokens ?? Infinity;
  const isCutOff = countTokens(whole) > limit;
  const text = isCutOff ? Buffer.from(whole).toString('utf8', 0, limit * BYTES_PER_TOKEN) : whole;
  const input = countTokens(request.messages.map((message) => message.content).join('') + JSON.stringify(schema ?? ''));
  const output = Math.min(countTokens(text), limit);
  return {
    id: 'chatcmpl-demo',
    object: 'chat.completion',
    created: 0,
    model: request.model,
    choices: [{ index: 0, message: { role: 'assistant', content: text }, finish_reason: isCutOff ? 'length' : 'stop' }],
    usage: { prompt_tokens: input, completion_tokens: output, total_tokens: input + output },
  };
}
