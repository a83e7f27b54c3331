import { unique } from '@/domain/collections';
import { JobBlocked } from '@/domain/jobs';
import type { Checked } from '@/domain/writing/check-block';
import type { Prompt } from '@/domain/writing/prompt';
import type { CallScope, ModelGateway } from '@worker/models/model-gateway';

/** Some items to get from a model, in one request if all goes well. */
export interface Order<Item, Reply, Value> {
  items: readonly Item[];
  prompt(items: readonly Item[], retry?: string): Prompt<Reply>;
  /** One verdict per item. */
  check(reply: Reply, items: readonly Item[]): Checked<Value>[];
  /** Cuts up an item that is too long by itself. */
  split?(item: Item): Item[] | undefined;
  canWait?: boolean;
}

export interface Gathered<Value> {
  value: Value;
  model: string;
  isDemo: boolean;
}

const CANDIDATES = 3;
const CUT_OFF_REPLIES = 3;
const LONGEST_DIAGNOSTIC = 300;

function summarize(problems: readonly string[]): string {
  return unique(problems).join('; ').slice(0, LONGEST_DIAGNOSTIC);
}

function problemsOf(verdicts: readonly Checked<unknown>[]): string[] {
  return verdicts.flatMap((verdict) => ('problem' in verdict ? verdict.problem : []));
}

/**
 * Asks until every item has passed its gates, and returns the values in the items' order. Good items are kept and only
 * the others are asked for again. Each request follows from the replies before it, so a job that runs again finds in
 * the ledger what it has paid for.
 */
export async function gather<Item, Reply, Value>(
  models: ModelGateway,
  scope: CallScope,
  order: Order<Item, Reply, Value>,
): Promise<Gathered<Value>[]> {
  /** Returns each item's values: several if it had to be cut up. `wasted` counts candidates that brought nothing. */
  async function ask(items: readonly Item[], wasted = 0, retry?: string, cutOff = 0): Promise<Gathered<Value>[][]> {
    const prompt = order.prompt(items, retry);
    let last: { reply: Reply; verdicts: Checked<Value>[] } | undefined;
    const check = (reply: Reply): Checked<Value>[] =>
      (last = last?.reply === reply ? last : { reply, verdicts: order.check(reply, items) }).verdicts;
    const reply = await models.ask(scope, {
      ...prompt,
      expectedOutputTokens: prompt.expectedOutputTokens * 2 ** cutOff,
      // A second candidate does not wait for another batch.
      canWait: order.canWait && retry === undefined,
      reject(value) {
        const problems = problemsOf(check(value));
        return problems.length === items.length ? summarize(problems) : undefined;
      },
    });

    if (reply.kind === 'too_long') {
      const smaller = items.length > 1 ? items : order.split?.(items[0]!);
      if (!smaller) {
        if (cutOff + 1 === CUT_OFF_REPLIES)
          throw new Error('The model’s reply was cut off, and the work cannot be split.');
        return ask(items, wasted, `Reply ${cutOff + 1} was cut off.`, cutOff + 1);
      }
      const middle = Math.ceil(smaller.length / 2);
      const values = [
        ...(await ask(smaller.slice(0, middle), wasted, retry)),
        ...(await ask(smaller.slice(middle), wasted, retry)),
      ];
      return smaller === items ? values : [values.flat()];
    }

    const verdicts = reply.kind === 'ok' ? check(reply.value) : items.map(() => ({ problem: reply.problem }));
    const failed = items.filter((_, at) => 'problem' in verdicts[at]!);
    const problem = summarize(problemsOf(verdicts));
    const spent = wasted + Number(failed.length === items.length);
    if (spent === CANDIDATES) {
      throw new JobBlocked(
        'AI_GENERATION_ATTEMPTS_EXHAUSTED',
        `The model gave ${CANDIDATES} replies that could not be used (the last: ${problem}); retry, or choose another model.`,
      );
    }
    const again = failed.length > 0 ? await ask(failed, spent, `Attempt ${spent + 1}: ${problem}`, cutOff) : [];
    return verdicts.map((verdict) =>
      reply.kind === 'ok' && 'value' in verdict
        ? [{ value: verdict.value, model: reply.model, isDemo: reply.isDemo }]
        : again.shift()!,
    );
  }

  return order.items.length > 0 ? (await ask(order.items)).flat() : [];
}
