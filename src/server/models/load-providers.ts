import { createHmac } from 'node:crypto';
import { UserError } from '@/domain/errors';
import { DEFAULT_BASE_URLS, type ProviderKind } from '@/domain/models/providers';
import type { ApiKey, Provider as StoredProvider } from '@/generated/prisma/client';
import type { Runtime } from '@/server/runtime';
import { unseal } from '@/server/sealed';
import type { Settings } from '@/server/settings';

export interface Key {
  /** Absent for FORGE_MODEL_KEY. */
  id?: number;
  value: string;
  isStopped: boolean;
}

/** A provider with its keys in the clear. It never leaves the server. */
export interface Provider {
  /** Its row in `provider_health`, and its name in the ledger. */
  ref: string;
  /** Absent for the provider that FORGE_MODEL names. */
  id?: number;
  name: string;
  kind: ProviderKind;
  baseUrl: string;
  proxy?: string;
  model: string;
  keys: Key[];
  /** Its keys or proxy were sealed with a secret that this process does not have. */
  isUnreadable?: boolean;
  maxConcurrency?: number | null;
  requestsPerMinute?: number | null;
  tokensPerMinute?: number | null;
}

/** Every provider. The first is the default: the one that FORGE_MODEL names, or else the console's. */
export async function loadProviders(runtime: Runtime): Promise<Provider[]> {
  const stored = await runtime.db.provider.findMany({
    include: { keys: { orderBy: { id: 'asc' } } },
    orderBy: [{ isDefault: 'desc' }, { id: 'asc' }],
  });
  return [
    ...providersOfSettings(runtime.settings, runtime.secret),
    ...stored.map((row) => fromRow(row, runtime.secret)),
  ];
}

export function refOfProvider(id: number): string {
  return `provider:${id}`;
}

/** The provider that FORGE_MODEL names, if any. */
export function providersOfSettings(settings: Settings, secret: string): Provider[] {
  if (!settings.defaultModel) return [];
  const { provider, model, url, key } = settings.defaultModel;
  const kind = provider as ProviderKind;
  const baseUrl = baseUrlOf(kind, url);
  // Another key or address is another provider, so what stopped the old one does not hold it back.
  const fingerprint = createHmac('sha256', secret).update(JSON.stringify([kind, baseUrl, key]));
  const ref = `environment:${fingerprint.digest('hex').slice(0, 16)}`;
  return [{ ref, name: kind, kind, baseUrl, model, keys: key ? [{ value: key, isStopped: false }] : [] }];
}

function fromRow(row: StoredProvider & { keys: ApiKey[] }, secret: string): Provider {
  const { sealedProxy, keys: sealedKeys, ...plain } = row;
  const kind = row.kind as ProviderKind;
  const proxy = sealedProxy ? unseal(sealedProxy, secret) : undefined;
  const keys = sealedKeys.flatMap(({ id, sealed, stopReason }) => {
    const value = unseal(sealed, secret);
    return value === undefined ? [] : [{ id, value, isStopped: stopReason !== null }];
  });
  const isUnreadable = (sealedKeys.length > 0 && keys.length === 0) || (sealedProxy !== null && !proxy);
  return {
    ...plain,
    ref: refOfProvider(row.id),
    kind,
    baseUrl: baseUrlOf(kind, row.baseUrl),
    proxy,
    keys,
    isUnreadable,
  };
}

/** People paste the address of the endpoint as often as that of the API. */
export function baseUrlOf(kind: ProviderKind, given: string | null | undefined): string {
  const url = new URL(given ?? DEFAULT_BASE_URLS[kind]!);
  const steps = url.pathname.replace(/\/(?:chat\/completions|messages)\/?$/, '').split('/');
  url.pathname = steps.filter(Boolean).join('/');
  return url.href.replace(/\/$/, '');
}

/** What must never be stored or shown, should the provider echo it. */
export function secretsOf({ keys, proxy }: Provider): string[] {
  return [...keys.map(({ value }) => value), ...(proxy ? [new URL(proxy).password] : [])];
}

export function providerIn(providers: readonly Provider[], ref: string): Provider {
  const provider = providers.find((one) => one.ref === ref);
  if (!provider) throw new UserError('That provider no longer exists; reload and choose another.', 'not_found');
  return provider;
}
