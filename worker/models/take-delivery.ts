import type { HttpReply } from '@/domain/models/classify-error';
import { routesOf, type Setup } from '@/server/models/load-setup';
import { readReply } from '@/server/models/wire/call-model';
import { judgeAnswer } from './judge-answer';
import type { EarlierCall, Ledger } from './ledger';
import type { ModelReply } from './model-gateway';
import type { Question } from './question';
import { batchOut } from './setbacks';

const MOST_FAILED_BATCHES = 2;

/** Reads what a batch brought back for a question. Where batches have let it down, it is asked directly from now on. */
export async function takeDelivery<Value>(
  ledger: Ledger,
  question: Question<Value>,
  setup: Setup,
  calls: readonly EarlierCall[],
): Promise<ModelReply<Value> | undefined> {
  const { request, scope, prompt } = question;
  if (calls.filter(({ outcome }) => outcome === 'failed').length >= MOST_FAILED_BATCHES) question.canWait = false;

  const delivered = calls.find(({ outcome }) => outcome === 'delivered');
  if (!delivered) {
    if (question.canWait && calls.some(({ outcome }) => outcome === 'batched')) throw batchOut();
    return undefined;
  }
  const route = routesOf(setup, request.stage, scope.language).find(({ name }) => name === delivered.model)!;
  const answer = await readReply(route, prompt, { ...(JSON.parse(delivered.result!) as HttpReply), headers: {} });
  const { reply, record } = judgeAnswer(request, answer, route.name);
  await ledger.settle({ ...record, id: delivered.id, health: undefined });
  question.canWait = false;
  return reply;
}
