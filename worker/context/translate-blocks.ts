import { z } from 'zod';
import { POLICY } from '@/domain/actor';
import { billedCharacters, DEEPL_MODEL, deeplBase, deeplTarget, TEXTS_PER_REQUEST } from '@/domain/context/deepl';
import { sentencesOf } from '@/domain/context/sentences';
import type { Block } from '@/domain/document/document';
import { rewriteBlock } from '@/domain/document/make-document';
import { sha256 } from '@/domain/hash';
import { JobBlocked, JobDeferred } from '@/domain/jobs';
import { checkBlock } from '@/domain/writing/check-block';
import { piecesOf } from '@/domain/writing/pieces';
import type { TranscreationTask } from '@/domain/writing/tasks';
import { queueGlossarySync, stateOfJob } from '@/server/context/context-jobs';
import { transact } from '@/server/database/unit-of-work';
import { loadGlossaryLanguages } from '@/server/glossary/load-glossary';
import type { CallScope } from '@worker/models/model-gateway';
import type { Services } from '@worker/services';
import type { Written } from '@worker/writing/writer';
import { connectDeepl, DeeplFault, isUnbilled } from './call-deepl';

/** DeepL takes 128 KiB. */
const BYTES_PER_REQUEST = 120_000;
const GLOSSARY_WAIT_SECONDS = 2;

const answerSchema = z.object({ translations: z.array(z.object({ text: z.string() })) });

function inRequests(texts: readonly string[]): string[][] {
  const requests: string[][] = [];
  let room = 0;
  for (const text of texts) {
    const size = Buffer.byteLength(JSON.stringify(text));
    if (size > room || requests.at(-1)!.length === TEXTS_PER_REQUEST) {
      requests.push([]);
      room = BYTES_PER_REQUEST;
    }
    requests.at(-1)!.push(text);
    room -= size;
  }
  return requests;
}

/** Has DeepL translate the requested blocks. They pass the same gate as a model's. */
export async function translateBlocks(
  { db, secret, models }: Services,
  scope: CallScope,
  { source, language, requests }: TranscreationTask,
): Promise<Written<Block[]>> {
  const { projectId, signal } = scope;
  if ((await stateOfJob(db, projectId, 'glossary_sync')).isWorking) {
    throw new JobDeferred('GLOSSARY_SYNC', 'Waiting for DeepL to take the glossary.', GLOSSARY_WAIT_SECONDS);
  }
  const account = await db.deeplAccount.findUniqueOrThrow({ where: { projectId } });
  const deepl = connectDeepl(account, secret, signal);
  const dictionary = (account.dictionaries as Record<string, string>)[deeplBase(language.code)];
  const options = {
    source_lang: deeplBase((await loadGlossaryLanguages(db, projectId)).source).toUpperCase(),
    target_lang: deeplTarget(language.code),
    formality: language.formality === 'formal' ? 'prefer_more' : 'prefer_less',
    tag_handling: 'xml',
    outline_detection: false,
    ...(dictionary && { glossary_id: account.glossaryId }),
  };

  const pieces = piecesOf(source, requests);
  const sentences = pieces.map(sentencesOf);
  const translated: string[] = [];
  for (const text of inRequests(sentences.flatMap(({ xml }) => xml))) {
    const texts = await models.meter(scope, {
      stage: 'transcreation',
      model: DEEPL_MODEL,
      hash: sha256(JSON.stringify([options, dictionary, text])),
      characters: billedCharacters(text),
      isUnbilled,
      async send() {
        const answer = await deepl('POST', '/v2/translate', { ...options, text });
        if (answer === undefined) {
          await transact(db, POLICY, (unit) => queueGlossarySync(unit, projectId));
          throw new DeeplFault('DeepL no longer has the glossary, so it is sent again.');
        }
        const translations = answerSchema.safeParse(answer).data?.translations;
        if (translations?.length !== text.length) throw new Error('DeepL did not answer each text.');
        return translations.map((one) => one.text);
      },
    });
    translated.push(...texts);
  }

  const value = pieces.map((piece, at): Block => {
    const own = sentences[at]!;
    const checked = checkBlock(own.assemble(translated.splice(0, own.xml.length)), piece, { language: language.code });
    if ('problem' in checked) {
      throw new JobBlocked(
        'DEEPL_UNUSABLE',
        `DeepL’s block ${piece.position + 1} is unusable (${checked.problem}); give this language to the model, then retry.`,
      );
    }
    const { hash, demo } = piece.block;
    return { ...rewriteBlock(piece.block, checked.value, 'model'), sourceHash: hash, ...(demo && { demo }) };
  });
  return {
    value,
    model: DEEPL_MODEL,
    promptHash: sha256(JSON.stringify(options)),
    isDemo: value.some(({ demo }) => demo),
  };
}
