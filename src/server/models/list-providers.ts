import type { ProviderKind } from '@/domain/models/providers';
import type { ProviderHealth } from '@/generated/prisma/client';
import type { Runtime } from '@/server/runtime';
import { describeFault, describeUnreadable } from './describe-fault';
import { loadProviders, type Provider } from './load-providers';

export interface ProviderStatus {
  state: 'ready' | 'slowed' | 'down' | 'stopped';
  message?: string;
}

/** A provider as the console may see it: no part of a key, and no proxy password. */
export interface ProviderView extends ProviderStatus {
  ref: string;
  /** Null for the provider that FORGE_MODEL names. */
  id: number | null;
  name: string;
  kind: ProviderKind;
  baseUrl: string;
  proxyHost: string | null;
  model: string;
  isDefault: boolean;
  keys: { id: number; createdAt: Date; stopReason: string | null }[];
  maxConcurrency: number | null;
  requestsPerMinute: number | null;
  tokensPerMinute: number | null;
}

export async function listProviders(runtime: Runtime): Promise<ProviderView[]> {
  const [providers, healths, keys] = await Promise.all([
    loadProviders(runtime),
    runtime.db.providerHealth.findMany(),
    runtime.db.apiKey.findMany({ omit: { sealed: true }, orderBy: { id: 'asc' } }),
  ]);
  return providers.map((provider, at) => {
    const url = new URL(provider.baseUrl);
    return {
      ref: provider.ref,
      id: provider.id ?? null,
      name: provider.name,
      kind: provider.kind,
      baseUrl: (url.origin + url.pathname).replace(/\/$/, ''),
      proxyHost: provider.proxy ? new URL(provider.proxy).host : null,
      model: provider.model,
      isDefault: at === 0,
      keys: keys.filter(({ providerId }) => providerId === provider.id),
      maxConcurrency: provider.maxConcurrency ?? null,
      requestsPerMinute: provider.requestsPerMinute ?? null,
      tokensPerMinute: provider.tokensPerMinute ?? null,
      ...statusOf(
        provider,
        healths.find((health) => health.provider === provider.ref),
      ),
    };
  });
}

/** How long after a pause a provider is still shown as slowed. */
const SLOWED_MS = 60_000;

function statusOf(provider: Provider, health: ProviderHealth | undefined): ProviderStatus {
  if (provider.isUnreadable) return { state: 'stopped', message: describeUnreadable(provider) };
  if (health?.stopReason) return { state: 'stopped', message: health.stopReason };
  if (health && health.circuitState !== 'closed') {
    const detail = health.lastFault ?? 'no answer';
    return { state: 'down', message: describeFault(provider, provider.model, { kind: 'outage', detail }) };
  }
  if (health?.loweredConcurrency && Number(health.throttledUntil) > Date.now() - SLOWED_MS) {
    const calls = Math.floor(health.loweredConcurrency);
    return { state: 'slowed', message: `It asked Forge to slow down, so calls at once are held to ${calls} for now.` };
  }
  return { state: 'ready' };
}
