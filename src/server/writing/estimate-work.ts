import type { Estimate, PlannedWork } from '@/domain/estimate';
import { planUsage } from '@/domain/writing/plan-usage';
import { priceUsage } from '@/server/models/price-usage';
import type { Runtime } from '@/server/runtime';
import { loadHouseStyle } from './load-house-styles';

/** What some work would use and cost, from the prompts that would be sent. */
export async function estimateWork(
  runtime: Runtime,
  projectId: number,
  work: Iterable<PlannedWork>,
): Promise<Estimate> {
  const [house, targets] = await Promise.all([
    loadHouseStyle(runtime.db, projectId),
    runtime.db.projectLanguage.findMany({ where: { projectId, isSource: false } }),
  ]);
  return priceUsage(runtime, projectId, planUsage(house, targets, work));
}
