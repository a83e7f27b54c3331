import { POLICY } from '@/domain/actor';
import type { Tx } from '@/server/database/client';
import { transact } from '@/server/database/unit-of-work';
import { wakeJobs } from '@/server/queue/wake-jobs';
import type { Runtime } from '@/server/runtime';
import { loadProviders, type Provider } from './load-providers';

/** The codes of jobs that a change to providers or models may set going. */
export const WAITS_FOR_A_PROVIDER = ['PROVIDER_STOPPED', 'PROVIDER_DOWN', 'NO_MODEL'];

/** Forgets why providers and their keys were stopped or taken to be down, and wakes the jobs that waited. */
export async function reopenProviders(tx: Tx, providers: readonly Pick<Provider, 'ref' | 'id'>[]): Promise<void> {
  await tx.apiKey.updateMany({
    where: { providerId: { in: providers.flatMap(({ id }) => id ?? []) }, stopReason: { not: null } },
    data: { stopReason: null },
  });
  // Workers update these rows in an order of their own.
  await tx.$executeRaw`SELECT lock_model_ledger()`;
  await tx.providerHealth.updateMany({
    where: { provider: { in: providers.map(({ ref }) => ref) } },
    data: { stopReason: null, circuitState: 'closed', failures: 0, downSince: null, probeAt: null, lastFault: null },
  });
  await wakeJobs(tx, { codes: WAITS_FOR_A_PROVIDER });
}

/** Gives every provider, and all work that waited for a person, a fresh try: the cause may have been mended elsewhere. */
export async function reopenStoppedProviders(runtime: Runtime): Promise<void> {
  const providers = await loadProviders(runtime);
  await transact(runtime.db, POLICY, async ({ tx }) => {
    await reopenProviders(tx, providers);
    await wakeJobs(tx, { codes: ['BUDGET_SPENT'] });
  });
}
