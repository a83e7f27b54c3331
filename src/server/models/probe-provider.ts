import { z } from 'zod';
import type { Key, Provider } from './load-providers';
import { type Answer, callModel } from './wire/call-model';
import { replySchemaOf } from './wire/reply-schema';

export const READY = z.object({ ready: z.boolean() });

const PATIENCE_MS = 60_000;

/** Asks the provider's model for `READY` with each of its keys, as a job would. Nothing is recorded. */
export function probeProvider(provider: Provider, maxOutputTokens: number): Promise<{ key?: Key; answer: Answer }[]> {
  const prompt = {
    system: 'This is a connection test.',
    user: 'Reply with the JSON object {"ready": true}.',
    schema: replySchemaOf(READY),
    maxOutputTokens,
  };
  const keys = provider.keys.length > 0 ? provider.keys : [undefined];
  return Promise.all(
    keys.map(async (key) => {
      const target = { provider, model: provider.model, key: key?.value };
      return { key, answer: await callModel(target, prompt, AbortSignal.timeout(PATIENCE_MS)) };
    }),
  );
}
