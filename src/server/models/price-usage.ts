import type { Estimate, PlannedUsage } from '@/domain/estimate';
import type { Runtime } from '@/server/runtime';

/** Prices planned usage with the models that would serve it, and weighs it against the project's budget. */
export async function priceUsage(
  _runtime: Runtime,
  _projectId: number,
  _usage: readonly PlannedUsage[],
): Promise<Estimate> {
  throw new Error('Not built yet.');
}
