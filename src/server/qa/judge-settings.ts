import { z } from 'zod';
import type { Actor } from '@/domain/actor';
import { DEFAULT_JUDGE_PROMPT, type JudgeSettings } from '@/domain/qa/judge-settings';
import type { Db, Tx } from '@/server/database/client';
import { transact } from '@/server/database/unit-of-work';
import { loadSetup, routesOf } from '@/server/models/load-setup';
import type { Runtime } from '@/server/runtime';

const SHARE = 'The sample must be a whole number from 0 to 100.';

export const judgeSettingsSchema = z.object({
  samplePercent: z.int(SHARE).min(0, SHARE).max(100, SHARE),
  prompt: z
    .string()
    .max(20_000, 'Keep the prompt under 20,000 characters.')
    .transform((text) => text.replace(/[\r\0]/g, '').trim()),
});

export async function loadJudgeSettings(db: Tx, projectId: number): Promise<JudgeSettings> {
  const stored = await db.judgeSettings.findUnique({ where: { projectId } });
  return { samplePercent: stored?.samplePercent ?? 0, prompt: stored?.prompt ?? DEFAULT_JUDGE_PROMPT };
}

/** The settings, the model that would judge, and whether it would be judging its own work. */
export async function describeJudge(
  runtime: Runtime,
  projectId: number,
): Promise<JudgeSettings & { model?: string; judgesItself: boolean }> {
  const [settings, setup] = await Promise.all([
    loadJudgeSettings(runtime.db, projectId),
    loadSetup(runtime, projectId),
  ]);
  const [model, writer] = (['qa', 'transcreation'] as const).map((stage) => routesOf(setup, stage, null)[0]?.name);
  return { ...settings, model, judgesItself: model !== undefined && model === writer };
}

/** An empty prompt restores the default. */
export function saveJudgeSettings(
  db: Db,
  actor: Actor,
  { projectId, samplePercent, prompt }: JudgeSettings & { projectId: number },
): Promise<void> {
  const data = { samplePercent, prompt: prompt === '' || prompt === DEFAULT_JUDGE_PROMPT ? null : prompt };
  return transact(db, actor, async (unit) => {
    await unit.tx.judgeSettings.upsert({ where: { projectId }, create: { projectId, ...data }, update: data });
    unit.record({ type: 'judge.changed', projectId, data: { samplePercent, hasOwnPrompt: data.prompt !== null } });
  });
}
