import type { Estimate, PlannedWork } from '@/domain/estimate';
import type { Runtime } from '@/server/runtime';

export async function estimateWork(
  _runtime: Runtime,
  _projectId: number,
  _work: Iterable<PlannedWork>,
): Promise<Estimate> {
  throw new Error('Not built yet.');
}
