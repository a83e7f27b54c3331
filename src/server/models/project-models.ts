import { z } from 'zod';
import type { Actor } from '@/domain/actor';
import { UserError } from '@/domain/errors';
import { type ModelChoices, modelChoicesSchema, modelsNamedIn } from '@/domain/models/choices';
import { splitModelName } from '@/domain/models/providers';
import { transact } from '@/server/database/unit-of-work';
import { wakeJobs } from '@/server/queue/wake-jobs';
import type { Runtime } from '@/server/runtime';
import { loadProviders } from './load-providers';
import { defaultModelOf, loadSetup } from './load-setup';
import { listPrices } from './prices';
import { WAITS_FOR_A_PROVIDER } from './reopen-providers';

export const projectModelsSchema = z.object({ choices: modelChoicesSchema, economy: z.boolean() });

export interface ProjectModelsView {
  choices: ModelChoices;
  economy: boolean;
  defaultModel: string | null;
  /** Models that are priced or in use, to suggest. */
  knownModels: string[];
}

export async function describeProjectModels(runtime: Runtime, projectId: number): Promise<ProjectModelsView> {
  const [setup, prices] = await Promise.all([loadSetup(runtime, projectId), listPrices(runtime)]);
  const { choices, economy, providers } = setup;
  const knownModels = prices
    .map(({ model }) => model)
    .filter((model) => providers.some(({ name }) => name === splitModelName(model).provider));
  return { choices, economy, defaultModel: defaultModelOf(providers) ?? null, knownModels };
}

export async function saveProjectModels(
  runtime: Runtime,
  actor: Actor,
  projectId: number,
  { choices, economy }: z.infer<typeof projectModelsSchema>,
): Promise<void> {
  const names = (await loadProviders(runtime)).map(({ name }) => name);
  const unknown = modelsNamedIn(choices).find((model) => !names.includes(splitModelName(model).provider));
  if (unknown) {
    const remedy = names.length > 0 ? `start it with ${names.join(' or ')}, or add its provider` : 'add one first';
    throw new UserError(`No provider serves ${unknown}; ${remedy}.`);
  }
  await transact(runtime.db, actor, async (unit) => {
    const { tx } = unit;
    const languages = await tx.projectLanguage.findMany({ where: { projectId }, select: { code: true } });
    const stray = Object.keys(choices.languages).find((code) => !languages.some((language) => language.code === code));
    if (stray) throw new UserError(`This project has no language ${stray}; remove its override.`);
    await tx.projectModels.upsert({
      where: { projectId },
      create: { projectId, choices, economy },
      update: { choices, economy },
    });
    await wakeJobs(tx, { projectId, codes: [...WAITS_FOR_A_PROVIDER, 'RATE_LIMITED', 'BUDGET_SPENT'] });
    unit.record({ type: 'models.chosen', projectId, data: {} });
  });
}
