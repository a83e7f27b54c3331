export const PROVIDER_KINDS = ['openai', 'anthropic', 'google', 'openai-compatible'] as const;
export type ProviderKind = (typeof PROVIDER_KINDS)[number];

export const DEFAULT_BASE_URLS: Partial<Record<ProviderKind, string>> = {
  openai: 'https://api.openai.com/v1',
  anthropic: 'https://api.anthropic.com/v1',
  google: 'https://generativelanguage.googleapis.com/v1beta',
};

/** The name under which the built-in demo model's calls are recorded. No provider may take it. */
export const DEMO_PROVIDER = 'demo';

export function hasBatchApi(kind: ProviderKind): kind is 'openai' | 'anthropic' {
  return kind === 'openai' || kind === 'anthropic';
}

/** A model's own name may hold colons, as in `ollama:llama3:8b`. */
export function splitModelName(name: string): { provider: string; model: string } {
  const colon = name.indexOf(':');
  return { provider: name.slice(0, colon), model: name.slice(colon + 1) };
}
