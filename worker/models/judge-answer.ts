import type { FaultKind } from '@/domain/models/classify-error';
import { diagnostic } from '@/domain/models/diagnostic';
import { DEMO_MODEL } from '@/server/models/load-setup';
import type { Answer } from '@/server/models/wire/call-model';
import type { Settlement } from './ledger';
import type { ModelReply, ModelRequest } from './model-gateway';

/** As `JSON.stringify` writes a null character or half a surrogate pair, neither of which can be stored. */
const UNSTORABLE = /(?<!\\)\\u(?:0000|d[89a-f])/;

const HEALTH: Partial<Record<FaultKind, Settlement['health']>> = {
  throttled: 'throttled',
  outage: 'down',
  unreachable: 'down',
  lost: 'down',
};

/** The gates that every reply passes, whether it is new or recalled: the schema, then the request's own. */
export function validate<Value>(request: ModelRequest<Value>, json: unknown, model: string): ModelReply<Value> {
  const parsed = request.schema.safeParse(json);
  if (!parsed.success) {
    const issues = parsed.error.issues
      .slice(0, 3)
      .map(({ path, message }) => `${path.join('.') || 'reply'}: ${message}`);
    return { kind: 'invalid', problem: `The reply does not follow the schema (${diagnostic(issues.join('; '), [])}).` };
  }
  const problem = request.reject?.(parsed.data);
  if (problem) return { kind: 'invalid', problem };
  return { kind: 'ok', value: parsed.data, model, isDemo: model === DEMO_MODEL };
}

/** The reply that an answer amounts to, if any, and what the ledger keeps of it. */
export function judgeAnswer<Value>(
  request: ModelRequest<Value>,
  answer: Answer,
  model: string,
): { reply?: ModelReply<Value>; record: Omit<Settlement, 'id'> } {
  const invalid = (problem: string): ReturnType<typeof judgeAnswer<Value>> => ({
    reply: { kind: 'invalid', problem },
    // Quoted, so that it is replayed exactly, whatever characters it has.
    record: {
      outcome: 'invalid',
      result: JSON.stringify(problem),
      problem: diagnostic(problem, []),
      health: 'answered',
    },
  });
  switch (answer.kind) {
    case 'json': {
      const result = JSON.stringify(answer.json);
      if (result.includes('\\u') && UNSTORABLE.test(result))
        return invalid('The reply holds characters that are not text.');
      const reply = validate(request, answer.json, model);
      return reply.kind === 'invalid'
        ? invalid(reply.problem)
        : { reply, record: { outcome: 'ok', result, health: 'answered' } };
    }
    case 'not_json':
      return invalid('The reply is not JSON.');
    case 'too_long':
      return {
        reply: { kind: 'too_long' },
        record: { outcome: 'too_long', problem: answer.detail, health: 'answered' },
      };
    case 'starved':
      return { record: { outcome: 'failed', problem: 'reasoning used up the reply', health: 'answered' } };
    default: {
      const outcome = answer.kind === 'filtered' || answer.kind === 'lost' ? answer.kind : 'failed';
      return { record: { outcome, problem: answer.detail, health: HEALTH[answer.kind] ?? 'answered' } };
    }
  }
}
