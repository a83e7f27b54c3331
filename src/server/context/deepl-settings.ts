import { z } from 'zod';
import { deeplAddress, deeplBase } from '@/domain/context/deepl';
import { UserError } from '@/domain/errors';
import type { Tx } from '@/server/database/client';
import type { Unit } from '@/server/database/unit-of-work';
import { loadGlossaryLanguages } from '@/server/glossary/load-glossary';
import { seal } from '@/server/sealed';
import { type JobState, queueGlossarySync, stateOfJob } from './context-jobs';

export const deeplSchema = z.object({
  /** Empty keeps the saved one. */
  key: z
    .string()
    .trim()
    .regex(/^[\w:-]{0,200}$/, 'That is not a DeepL key; copy it again from your DeepL account.'),
  languages: z.array(z.string().max(40)).max(200),
});

export interface DeeplSettings {
  hasKey: boolean;
  languages: string[];
  /** The languages whose glossary DeepL holds. */
  withGlossary: string[];
  sync: JobState;
}

/** The languages that DeepL translates in place of the model. */
export async function deeplLanguages(tx: Tx, projectId: number): Promise<string[]> {
  return (await tx.deeplAccount.findUnique({ where: { projectId } }))?.languages ?? [];
}

export async function describeDeepl(tx: Tx, projectId: number): Promise<DeeplSettings> {
  const account = await tx.deeplAccount.findUnique({ where: { projectId } });
  const languages = account?.languages ?? [];
  return {
    hasKey: account !== null,
    languages,
    withGlossary: languages.filter((code) => deeplBase(code) in (account!.dictionaries as object)),
    sync: await stateOfJob(tx, projectId, 'glossary_sync'),
  };
}

/** Texts that are written already stay as they are. */
export async function saveDeepl(
  unit: Unit,
  { projectId, key, languages: chosen, secret }: z.infer<typeof deeplSchema> & { projectId: number; secret: string },
): Promise<void> {
  const { tx } = unit;
  const languages = (await loadGlossaryLanguages(tx, projectId)).targets.filter((code) => chosen.includes(code));
  if (key) {
    // The key may be another account's, so every dictionary is sent again.
    const account = { sealedKey: seal(key, secret), baseUrl: deeplAddress(key), languages, dictionaries: {} };
    await tx.deeplAccount.upsert({ where: { projectId }, create: { projectId, ...account }, update: account });
  } else if ((await tx.deeplAccount.updateMany({ where: { projectId }, data: { languages } })).count === 0) {
    throw new UserError('DeepL needs an API key; paste one.');
  }
  await queueGlossarySync(unit, projectId);
  unit.record({ type: 'deepl.changed', projectId, data: { languages } });
}

export async function disconnectDeepl(unit: Unit, { projectId }: { projectId: number }): Promise<void> {
  await unit.tx.deeplAccount.deleteMany({ where: { projectId } });
  await unit.tx.syncMessage.updateMany({
    where: { connectionId: null, stage: 'glossary_sync', finishedAt: null, sync: { projectId } },
    data: { finishedAt: new Date(), needsPerson: true, failure: 'The DeepL key was removed.' },
  });
  unit.record({ type: 'deepl.changed', projectId, data: { languages: [] } });
}
