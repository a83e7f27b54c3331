import type { ProviderKind } from '@/domain/models/providers';

export interface Preset {
  name: string;
  label: string;
  kind: ProviderKind;
  baseUrl?: string;
  /** A server on one's own machine works through its requests nearly one by one. */
  maxConcurrency?: number;
}

export const PRESETS: Preset[] = [
  { name: 'openai', label: 'OpenAI', kind: 'openai' },
  { name: 'anthropic', label: 'Anthropic', kind: 'anthropic' },
  { name: 'google', label: 'Google', kind: 'google' },
  { name: 'openrouter', label: 'OpenRouter', kind: 'openai-compatible', baseUrl: 'https://openrouter.ai/api/v1' },
  { name: 'mistral', label: 'Mistral', kind: 'openai-compatible', baseUrl: 'https://api.mistral.ai/v1' },
  {
    name: 'ollama',
    label: 'Ollama',
    kind: 'openai-compatible',
    baseUrl: 'http://127.0.0.1:11434/v1',
    maxConcurrency: 2,
  },
  {
    name: 'llama-cpp',
    label: 'llama.cpp',
    kind: 'openai-compatible',
    baseUrl: 'http://127.0.0.1:8080/v1',
    maxConcurrency: 2,
  },
  { name: 'custom', label: 'Another OpenAI-compatible server', kind: 'openai-compatible' },
];
