import { z } from 'zod';
import { costOf, NO_USAGE } from '@/domain/models/money';
import { splitModelName } from '@/domain/models/providers';
import type { ModelBatch } from '@/generated/prisma/client';
import { loadSetup } from '@/server/models/load-setup';
import { BatchFault, type BatchReplies, fetchBatch } from '@/server/models/wire/batch-api';
import { readReply } from '@/server/models/wire/call-model';
import { replySchemaOf } from '@/server/models/wire/reply-schema';
import type { Prompt } from '@/server/models/wire/sdk';
import type { Runtime } from '@/server/runtime';
import type { Ledger, Settlement } from './ledger';

type DueBatch = Omit<ModelBatch, 'createdAt' | 'pollAt'> & { isPastKeeping: boolean };

/** Prompts are not stored, and reading what a reply used needs none. */
const ANY_PROMPT: Prompt = { system: '', user: '', schema: replySchemaOf(z.object({})), maxOutputTokens: 1 };

/** Looks at the batches that are due, less often as they age. Returns the projects whose replies have come. */
export async function collectBatches(runtime: Runtime, ledger: Ledger, signal: AbortSignal): Promise<number[]> {
  const due = await runtime.db.$queryRaw<DueBatch[]>`
    UPDATE model_batches SET poll_at = now() + least((now() - created_at) / 4, interval '1 minute')
    WHERE id IN (SELECT id FROM model_batches WHERE poll_at <= now() FOR UPDATE SKIP LOCKED)
    RETURNING id, project_id AS "projectId", provider, key_id AS "keyId", model, remote_id AS "remoteId",
      created_at < now() - interval '30 days' AS "isPastKeeping"`;
  const projectIds: number[] = [];
  for (const batch of due) {
    try {
      if (await collect(runtime, ledger, batch, signal)) projectIds.push(batch.projectId);
    } catch (error) {
      if (signal.aborted) break;
      const reason = error instanceof BatchFault ? error.message : 'its answer could not be read';
      runtime.log.warn({ batch: batch.remoteId, reason }, 'could not collect a batch; trying again');
    }
  }
  return projectIds;
}

async function collect(runtime: Runtime, ledger: Ledger, batch: DueBatch, signal: AbortSignal): Promise<boolean> {
  const { providers, prices } = await loadSetup(runtime, batch.projectId);
  const { provider: name, model } = splitModelName(batch.model);
  const provider = providers.find(({ ref }) => ref === batch.provider) ?? providers.find((one) => one.name === name);
  if (!provider) return batch.isPastKeeping && close(runtime, ledger, batch, async (id) => lost(id));

  const key = provider.keys.find(({ id }) => id === batch.keyId) ?? provider.keys[0];
  const target = { provider, model, key: key?.value };
  let replies: BatchReplies | undefined;
  try {
    replies = await fetchBatch(target, batch.remoteId, signal);
  } catch (error) {
    const isGone = error instanceof BatchFault && error.fault.kind === 'unknown_model';
    if (isGone || batch.isPastKeeping) return close(runtime, ledger, batch, async (id) => lost(id));
    throw error;
  }
  if (!replies) return false;

  return close(runtime, ledger, batch, async (id) => {
    const reply = replies.get(id);
    if (!reply) return { id, outcome: 'failed', ...NO_USAGE, cost: 0, problem: 'its batch ended without it' };
    const { usage } = await readReply(target, ANY_PROMPT, { ...reply, headers: {} });
    const used = usage && { ...usage, cost: costOf(usage, prices.get(batch.model), true) };
    return { id, outcome: 'delivered', ...used, result: JSON.stringify(reply) };
  });
}

function lost(id: number): Settlement {
  return { id, outcome: 'lost', problem: 'the provider no longer has its batch' };
}

async function close(
  { db }: Runtime,
  ledger: Ledger,
  batch: DueBatch,
  settlementOf: (callId: number) => Promise<Settlement>,
): Promise<boolean> {
  const open = { batchId: batch.id, outcome: 'batched' } as const;
  const calls = await db.modelCall.findMany({ where: open, select: { id: true } });
  await Promise.all(calls.map(async ({ id }) => ledger.settle(await settlementOf(id))));
  // If a settlement failed, the batch is read again.
  if ((await db.modelCall.count({ where: open })) === 0) await db.modelBatch.deleteMany({ where: { id: batch.id } });
  return true;
}
