import { costOf, NO_USAGE } from '@/domain/models/money';
import { messageOf } from '@/domain/errors';
import { diagnostic } from '@/domain/models/diagnostic';
import { splitModelName } from '@/domain/models/providers';
import { budgetDeferral } from './await-turn';
import type { Ledger } from './ledger';
import type { CallScope, MeteredRequest } from './model-gateway';
import { limitsOf } from './question';
import type { Setups } from './setups';

/** Books a call to a service that bills by character as if each were an input token. */
export async function meteredCall<Value>(
  ledger: Ledger,
  setups: Setups,
  { signal, ...scope }: CallScope,
  request: MeteredRequest<Value>,
): Promise<Value> {
  const { stage, model, hash, characters: inputTokens } = request;
  const { provider } = splitModelName(model);
  let setup = await setups.of(scope.projectId);
  for (;;) {
    signal.throwIfAborted();
    const price = setup.prices.get(model);
    const admission = await ledger.admit({
      ...scope,
      ...limitsOf(setup, price),
      stage,
      hash,
      recallFrom: [model],
      provider,
      model,
      isBatched: false,
      inputTokens,
      outputTokens: 0,
      cost: costOf({ ...NO_USAGE, inputTokens }, price),
      rateSeconds: 0,
    });
    switch (admission.verdict) {
      case 'admitted':
        return settled(ledger, admission.id, request);
      case 'known':
        return JSON.parse(admission.calls.at(-1)!.result!) as Value;
      case 'stale':
        setup = await setups.of(scope.projectId, setup);
        break;
      case 'spent':
      case 'promised':
        throw budgetDeferral(admission, setup, price);
      default:
        await ledger.vacancy(provider);
    }
  }
}

async function settled<Value>(ledger: Ledger, id: number, request: MeteredRequest<Value>): Promise<Value> {
  try {
    const value = await request.send();
    await ledger.settle({ id, outcome: 'ok', result: JSON.stringify(value) });
    return value;
  } catch (error) {
    const outcome = request.isUnbilled(error) ? 'unsent' : 'lost';
    await ledger.settle({ id, outcome, problem: diagnostic(messageOf(error), []) });
    throw error;
  }
}
