import { z } from 'zod';
import { deeplBase, dictionaryOf } from '@/domain/context/deepl';
import { sha256 } from '@/domain/hash';
import { JobCancelled } from '@/domain/jobs';
import type { DeeplAccount } from '@/generated/prisma/client';
import { loadGlossary, loadGlossaryLanguages } from '@/server/glossary/load-glossary';
import type { Runtime } from '@/server/runtime';
import { connectDeepl, type Deepl } from '@worker/context/call-deepl';
import { inHistory, type Shown } from '@worker/context/in-history';
import { finishMessages, type Progress } from '@worker/delivery/history';
import type { Stage } from '@worker/queue/stage';

/** Each dictionary's hash, by its target language. */
type Hashes = Record<string, string>;

type Dictionary = Record<'source_lang' | 'target_lang' | 'entries' | 'entries_format', string>;

const languagesSchema = z.array(z.object({ lang: z.string() }));
const glossarySchema = z.object({
  glossary_id: z.string().regex(/^[\w-]+$/),
  dictionaries: z.array(z.object({ target_lang: z.string() })),
});

/** Brings the project's one DeepL glossary up to its own, with a dictionary per language that DeepL has them for. */
export function glossarySyncStage(runtime: Runtime): Stage<'glossary_sync', DeeplAccount, Shown<Hashes>> {
  const { db, secret } = runtime;

  async function wantedDictionaries(deepl: Deepl, { projectId, languages }: DeeplAccount): Promise<Dictionary[]> {
    const listed = languagesSchema.parse(await deepl('GET', '/v3/languages?resource=glossary'));
    const supported = new Set(listed.map(({ lang }) => deeplBase(lang.toLowerCase())));
    const source = deeplBase((await loadGlossaryLanguages(db, projectId)).source);
    const glossary = await loadGlossary(db, projectId);
    // Variants of a language share a dictionary, which follows the first of them.
    return [...new Map(languages.toReversed().map((code) => [deeplBase(code), dictionaryOf(glossary, code)]))]
      .filter(([target, entries]) => entries && target !== source && supported.has(source) && supported.has(target))
      .map(([target, entries]) => ({ source_lang: source, target_lang: target, entries, entries_format: 'tsv' }));
  }

  async function send(account: DeeplAccount, progress: Progress, signal: AbortSignal): Promise<Hashes> {
    const { projectId } = account;
    const deepl = connectDeepl(account, secret, signal);
    const wanted = await wantedDictionaries(deepl, account);
    const hashes = Object.fromEntries(wanted.map(({ target_lang, entries }) => [target_lang, sha256(entries)]));
    if (wanted.length === 0) {
      await progress.step('unchanged');
      return hashes;
    }

    const path = `/v3/glossaries/${account.glossaryId}`;
    const held = account.glossaryId && (await deepl('GET', path));
    if (!held) {
      const made = await deepl('POST', '/v3/glossaries', {
        name: `Forge project ${projectId}`,
        dictionaries: wanted,
      });
      // Stored at once, so that a repeated job makes no second glossary.
      await db.deeplAccount.updateMany({
        where: { projectId },
        data: { glossaryId: glossarySchema.parse(made).glossary_id },
      });
      await progress.step('dictionaries_sent', { count: wanted.length });
      return hashes;
    }
    const targets = glossarySchema.parse(held).dictionaries.map(({ target_lang }) => target_lang.toLowerCase());
    const changed = wanted.filter(
      ({ target_lang: target }) =>
        !targets.includes(target) || (account.dictionaries as Hashes)[target] !== hashes[target],
    );
    for (const dictionary of changed) {
      if (!(await deepl('PUT', `${path}/dictionaries`, dictionary))) throw new Error('The DeepL glossary has gone.');
    }
    const gone = targets.filter((one) => !(one in hashes));
    for (const target of gone) {
      const pair = new URLSearchParams({ source_lang: wanted[0]!.source_lang, target_lang: target });
      await deepl('DELETE', `${path}/dictionaries?${pair.toString()}`);
    }
    if (changed.length > 0) await progress.step('dictionaries_sent', { count: changed.length });
    if (gone.length > 0) await progress.step('dictionaries_removed', { count: gone.length });
    if (changed.length + gone.length === 0) await progress.step('unchanged');
    return hashes;
  }

  return {
    name: 'glossary_sync',

    async load(jobs) {
      const accounts = await db.deeplAccount.findMany({
        where: { projectId: { in: jobs.map((job) => job.projectId) } },
      });
      return jobs.map(
        (job) =>
          accounts.find(({ projectId }) => projectId === job.projectId) ?? new JobCancelled('DeepL is disconnected.'),
      );
    },

    run: (account, job, signal) => inHistory(runtime, job, signal, (progress) => send(account, progress, signal)),

    async save(unit, finished) {
      for (const { input, result } of finished) {
        const { projectId, sealedKey } = input;
        const { value: dictionaries, messageIds } = result;
        await finishMessages(unit, projectId, messageIds);
        await unit.tx.deeplAccount.updateMany({ where: { projectId, sealedKey }, data: { dictionaries } });
        unit.record({ type: 'deepl.synced', projectId, data: { dictionaries: Object.keys(dictionaries).length } });
      }
    },
  };
}
