import { z } from 'zod';
import type { Actor } from '@/domain/actor';
import { unique } from '@/domain/collections';
import { UserError } from '@/domain/errors';
import { DEMO_PROVIDER, PROVIDER_KINDS } from '@/domain/models/providers';
import { isUniqueViolation } from '@/server/database/client';
import { transact } from '@/server/database/unit-of-work';
import type { Runtime } from '@/server/runtime';
import { seal } from '@/server/sealed';
import { baseUrlOf, loadProviders, type Provider, providerIn, refOfProvider } from './load-providers';
import { reopenProviders } from './reopen-providers';

const MOST_KEYS = 50;

function address(what: string): z.ZodURL {
  return z
    .url({ protocol: /^https?$/, error: `Give ${what} as an address that starts with http:// or https://.` })
    .max(2000);
}

function limit(what: string): z.ZodNullable<z.ZodInt32> {
  const error = `Give ${what} as a whole number above 0, or leave it empty.`;
  return z.int32(error).positive(error).nullable();
}

export const providerSchema = z.object({
  /** Absent for a new provider. A saved one keeps its name and kind. */
  id: z.int32().optional(),
  name: z
    .string()
    .trim()
    .toLowerCase()
    .regex(/^[a-z0-9-]{1,40}$/, 'Give the provider a short name of letters, digits and hyphens, such as openrouter.'),
  kind: z.enum(PROVIDER_KINDS),
  baseUrl: address('the API’s address')
    .refine(
      (url) => !/^\w+:\/\/[^/]*@|[?#]/.test(url),
      'Take the password or query out of the address; a key goes in its own field.',
    )
    .nullable(),
  model: z
    .string()
    .trim()
    .regex(/^[!-~]{1,200}$/, 'Name a model exactly as the provider does, with no spaces.'),
  /** Keys to add, as pasted: separated by lines, spaces or commas. */
  newKeys: z.string().max(50_000).default(''),
  removedKeyIds: z.array(z.int32()).default([]),
  /** Absent keeps the saved one. */
  proxy: address('the proxy').nullish(),
  maxConcurrency: limit('the calls at once').default(null),
  requestsPerMinute: limit('the requests a minute').default(null),
  tokensPerMinute: limit('the tokens a minute').default(null),
});
export type ProviderInput = z.infer<typeof providerSchema>;

/** Adds or changes a provider, and gives it and the jobs that waited for one a fresh try. Returns its id. */
export async function saveProvider(runtime: Runtime, actor: Actor, input: ProviderInput): Promise<number> {
  const { id, name, kind, newKeys, removedKeyIds, proxy, ...fields } = input;
  const providers = await loadProviders(runtime);
  const saved = id === undefined ? undefined : providerIn(providers, refOfProvider(id));
  const nameIsTaken = new UserError(`The name ${name} is taken; choose another.`, 'conflict');
  if (!saved && (name === DEMO_PROVIDER || providers.some((other) => other.name === name))) throw nameIsTaken;

  const kept = saved?.keys.filter((key) => !removedKeyIds.includes(key.id!)) ?? [];
  const added = readKeys(newKeys).filter((value) => !kept.some((key) => key.value === value));
  checkAddressAndKeys(saved?.kind ?? kind, input.baseUrl, saved, kept.length, added.length);

  const data = { ...fields, sealedProxy: proxy && seal(proxy, runtime.secret) };
  return transact(runtime.db, actor, async (unit) => {
    const { tx } = unit;
    const row = await (saved
      ? tx.provider.update({ where: { id }, data })
      : tx.provider.create({ data: { ...data, name, kind } }));
    // Keys that this secret cannot open go as well.
    await tx.apiKey.deleteMany({ where: { providerId: row.id, id: { notIn: kept.map((key) => key.id!) } } });
    await tx.apiKey.createMany({
      data: added.map((value) => ({ providerId: row.id, sealed: seal(value, runtime.secret) })),
    });
    await reopenProviders(tx, [{ id: row.id, ref: refOfProvider(row.id) }]);
    unit.record({ type: 'provider.saved', projectId: null, data: { name: row.name } });
    return row.id;
  }).catch((error: unknown) => {
    throw isUniqueViolation(error) ? nameIsTaken : error;
  });
}

function readKeys(pasted: string): string[] {
  const keys = unique(pasted.split(/[\s,;"'\u200b]+/).filter((word) => word !== '' && word !== 'Bearer'));
  if (keys.some((key) => !/^[!-~]+$/.test(key) || key.includes('***'))) {
    throw new UserError('A key is shortened or has characters that no key has; copy it again in full.');
  }
  return keys;
}

function checkAddressAndKeys(
  kind: Provider['kind'],
  baseUrl: string | null,
  saved: Provider | undefined,
  kept: number,
  added: number,
): void {
  if (kind === 'openai-compatible' && !baseUrl)
    throw new UserError('An OpenAI-compatible server needs an address; give one.');
  if (kind !== 'openai-compatible' && kept + added === 0)
    throw new UserError('This provider needs an API key; paste one.');
  if (kept + added > MOST_KEYS) throw new UserError(`A provider can have ${MOST_KEYS} keys at most; remove some.`);
  // Otherwise a saved key could be read back, by having it sent to a server of one's own.
  if (saved && kept > 0 && new URL(baseUrlOf(kind, baseUrl)).origin !== new URL(saved.baseUrl).origin) {
    throw new UserError(
      'Saved keys are not sent to another server; remove them and paste the keys for the new address.',
    );
  }
}
