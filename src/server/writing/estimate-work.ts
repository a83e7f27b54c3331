import type { Estimate, PlannedWork } from '@/domain/estimate';
import { counted } from '@/domain/format';
import { JobBlocked } from '@/domain/jobs';
import { judgeUsage } from '@/domain/qa/judge';
import { planUsage } from '@/domain/writing/plan-usage';
import { loadContexts } from '@/server/knowledge/load-contexts';
import { priceUsage } from '@/server/models/price-usage';
import { loadJudgeSettings } from '@/server/qa/judge-settings';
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
  const items = [...work];
  const contexts = await loadContexts(
    runtime.db,
    items.flatMap((item) => (item.kind === 'article' && item.masterId) || []),
  );
  const usage = planUsage(house, targets, items, (masterId) => {
    const context = contexts.get(masterId);
    return context instanceof JobBlocked ? undefined : context;
  });
  const judging = judgeUsage(await loadJudgeSettings(runtime.db, projectId), usage);
  const estimate = await priceUsage(runtime, projectId, [...usage, ...judging]);
  const blocked = [...contexts.values()].filter((context) => context instanceof JobBlocked);
  if (estimate.warning || !blocked[0]) return estimate;
  return { ...estimate, warning: `${counted(blocked.length, 'draft')} will wait. ${blocked[0].message}` };
}
