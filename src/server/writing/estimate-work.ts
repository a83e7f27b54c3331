import { splitOffDeepl } from '@/domain/context/deepl-usage';
import type { Estimate, PlannedWork } from '@/domain/estimate';
import { counted } from '@/domain/format';
import { JobBlocked } from '@/domain/jobs';
import { judgeUsage } from '@/domain/qa/judge';
import { planUsage } from '@/domain/writing/plan-usage';
import { deeplLanguages } from '@/server/context/deepl-settings';
import { loadContexts } from '@/server/knowledge/load-contexts';
import { priceUsage } from '@/server/models/price-usage';
import { loadJudgeSettings } from '@/server/qa/judge-settings';
import type { Runtime } from '@/server/runtime';
import { loadHouseStyle } from './load-house-styles';

const CHARACTERS_PER_TOKEN = 4;

/** What some work would use and cost, from the prompts that would be sent. */
export async function estimateWork(
  runtime: Runtime,
  projectId: number,
  work: Iterable<PlannedWork>,
): Promise<Estimate> {
  const house = await loadHouseStyle(runtime.db, projectId);
  const targets = await runtime.db.projectLanguage.findMany({ where: { projectId, isSource: false } });
  const { byModel: items, usage: byDeepl } = splitOffDeepl([...work], await deeplLanguages(runtime.db, projectId));
  const contexts = await loadContexts(
    runtime.db,
    items.flatMap((item) => (item.kind === 'article' && item.masterId) || []),
  );
  const usage = planUsage(house, targets, items, (masterId) => {
    const context = contexts.get(masterId);
    return context instanceof JobBlocked ? undefined : context;
  });
  const translated = byDeepl.map((one) => ({ ...one, outputTokens: one.inputTokens / CHARACTERS_PER_TOKEN }));
  const judging = judgeUsage(await loadJudgeSettings(runtime.db, projectId), [...usage, ...translated]);
  const estimate = await priceUsage(runtime, projectId, [...usage, ...byDeepl, ...judging]);
  const blocked = [...contexts.values()].filter((context) => context instanceof JobBlocked);
  if (estimate.warning || !blocked[0]) return estimate;
  return { ...estimate, warning: `${counted(blocked.length, 'draft')} will wait. ${blocked[0].message}` };
}
