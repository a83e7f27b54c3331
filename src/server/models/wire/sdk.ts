import type { LanguageModel } from 'ai';
import { LRUCache } from 'lru-cache';
import type { Provider } from '@/server/models/load-providers';
import type { ReplySchema } from './reply-schema';

type SdkModel = Extract<LanguageModel, { specificationVersion: 'v3' }>;
type SdkOptions = Parameters<SdkModel['doGenerate']>[0];
export type SdkResult = Awaited<ReturnType<SdkModel['doGenerate']>>;

export interface Target {
  provider: Provider;
  model: string;
  key?: string;
}

export interface Prompt {
  system: string;
  user: string;
  schema: ReplySchema;
  maxOutputTokens: number;
  temperature?: number;
}

export interface SdkRequest {
  url: string;
  headers: Record<string, string>;
  body: string;
}

/** Carries the request that the SDK built, and returns the body of a successful reply. */
export type Carrier = (request: SdkRequest) => Promise<string>;

/** Making a model costs more than calling it, so calls share one, and are told apart by their signals. */
const sdkModels = new LRUCache<string, Promise<SdkModel>>({ max: 500 });
const carriers = new WeakMap<AbortSignal, Carrier>();

const carriedFetch: typeof fetch = async (url, init) => {
  const { signal, headers, body } = init!;
  return new Response(await carriers.get(signal!)!({ url, headers, body } as SdkRequest));
};

/**
 * Has the AI SDK write a request in the provider's format and read the reply. The model is called directly, below the
 * SDK's retries: one call is one request, and one row of the ledger.
 */
export async function generate(target: Target, prompt: Prompt, carry: Carrier): Promise<SdkResult> {
  const { provider, model, key } = target;
  const name = JSON.stringify([provider.kind, provider.baseUrl, model, key]);
  const sdkModel = sdkModels.get(name) ?? modelOf(target);
  sdkModels.set(name, sdkModel);
  const { signal } = new AbortController();
  carriers.set(signal, carry);
  return (await sdkModel).doGenerate({ ...optionsOf(provider, prompt), abortSignal: signal });
}

/** The request that would be sent, for a batch. */
export function writeRequest(target: Target, prompt: Prompt): Promise<SdkRequest> {
  return new Promise((resolve, reject) => {
    generate(target, prompt, (request) => {
      resolve(request);
      return Promise.reject(new Error('This request is only written.'));
    }).catch(reject);
  });
}

/** Each provider's package is loaded on first use. An empty key keeps the SDK from taking one from the environment. */
async function modelOf({ provider, model, key = '' }: Target): Promise<SdkModel> {
  const settings = { baseURL: provider.baseUrl, apiKey: key, fetch: carriedFetch };
  switch (provider.kind) {
    case 'openai':
      return (await import('@ai-sdk/openai')).createOpenAI(settings).chat(model);
    case 'anthropic':
      return (await import('@ai-sdk/anthropic')).createAnthropic(settings)(model);
    case 'google':
      return (await import('@ai-sdk/google')).createGoogleGenerativeAI(settings)(model);
    case 'openai-compatible': {
      const { createOpenAICompatible } = await import('@ai-sdk/openai-compatible');
      return createOpenAICompatible({ ...settings, name: 'compatible', supportsStructuredOutputs: true })(model);
    }
  }
}

function optionsOf(provider: Provider, { system, user, schema, maxOutputTokens, temperature }: Prompt): SdkOptions {
  // The others cache a repeated prefix unasked.
  const caching = provider.kind === 'anthropic' ? { anthropic: { cacheControl: { type: 'ephemeral' } } } : undefined;
  // Unless told, OpenRouter may pick a host that ignores the schema.
  const isOpenRouter = provider.name === 'openrouter' || provider.baseUrl.startsWith('https://openrouter.ai/');
  const strictness = { strictJsonSchema: schema.isStrict };
  return {
    prompt: [
      { role: 'system', content: system, providerOptions: caching },
      { role: 'user', content: [{ type: 'text', text: user }] },
    ],
    responseFormat: { type: 'json', schema: schema.json },
    maxOutputTokens,
    temperature,
    providerOptions: {
      openai: strictness,
      compatible: { ...strictness, ...(isOpenRouter && { provider: { require_parameters: true } }) },
    },
  };
}
