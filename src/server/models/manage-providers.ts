import type { Actor } from '@/domain/actor';
import { UserError } from '@/domain/errors';
import { type ModelChoices, modelsNamedIn } from '@/domain/models/choices';
import { transact } from '@/server/database/unit-of-work';
import type { Runtime } from '@/server/runtime';
import { loadProviders, providerIn, refOfProvider } from './load-providers';
import { reopenProviders } from './reopen-providers';

/** Tries a stopped provider and its keys again, as after credit was added. */
export async function resumeProvider(runtime: Runtime, actor: Actor, ref: string): Promise<void> {
  const provider = providerIn(await loadProviders(runtime), ref);
  await transact(runtime.db, actor, async (unit) => {
    await reopenProviders(unit.tx, [provider]);
    unit.record({ type: 'provider.reopened', projectId: null, data: { name: provider.name } });
  });
}

export async function makeDefaultProvider(runtime: Runtime, actor: Actor, id: number): Promise<void> {
  const provider = providerIn(await loadProviders(runtime), refOfProvider(id));
  await transact(runtime.db, actor, async (unit) => {
    await unit.tx.$executeRaw`UPDATE providers SET is_default = (id = ${id})`;
    await reopenProviders(unit.tx, [provider]);
    unit.record({ type: 'provider.saved', projectId: null, data: { name: provider.name } });
  });
}

/** Removes a provider with its keys. What it was paid stays in the ledger. */
export async function removeProvider(runtime: Runtime, actor: Actor, id: number): Promise<void> {
  const provider = providerIn(await loadProviders(runtime), refOfProvider(id));
  const { name, ref } = provider;
  await transact(runtime.db, actor, async (unit) => {
    const { tx } = unit;
    const chosen = await tx.$queryRaw<{ project: string; choices: ModelChoices }[]>`
      SELECT name AS project, choices FROM project_models JOIN projects ON id = project_id WHERE choices IS NOT NULL`;
    const user = chosen.find(({ choices }) => modelsNamedIn(choices).some((model) => model.startsWith(`${name}:`)));
    if (user)
      throw new UserError(`${user.project} uses ${name}; choose other models in its settings first.`, 'conflict');
    if ((await tx.modelBatch.count({ where: { provider: ref } })) > 0) {
      throw new UserError(`A paid batch is still out at ${name}; remove it once the batch is back.`, 'conflict');
    }
    await tx.provider.deleteMany({ where: { id } });
    // Its jobs go to the next default.
    await reopenProviders(tx, [provider]);
    await tx.providerHealth.deleteMany({ where: { provider: ref } });
    unit.record({ type: 'provider.removed', projectId: null, data: { name } });
  });
}
