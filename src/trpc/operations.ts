import type { Person } from '@/domain/actor';
import type { Estimate } from '@/domain/estimate';
import { type ChangePreview, previewChange } from '@/server/changes/preview-change';
import { transact, type Unit } from '@/server/database/unit-of-work';
import type { Runtime } from '@/server/runtime';
import { previewWork } from '@/server/work/preview-work';

interface Call<Input> {
  ctx: { runtime: Runtime; actor: Person };
  input: Input;
}

type Operation<Input, Result> = (unit: Unit, input: Input) => Promise<Result>;

/** Runs an operation in a transaction of its own. */
export function perform<Input, Result>(
  { ctx, input }: Call<NoInfer<Input>>,
  operation: Operation<Input, Result>,
): Promise<Result> {
  return transact(ctx.runtime.db, ctx.actor, (unit) => operation(unit, input));
}

/** What the operation would cost. Nothing is changed. */
export async function estimateOf<Input extends { projectId: number }>(
  { ctx, input }: Call<NoInfer<Input>>,
  operation: Operation<Input, unknown>,
): Promise<Estimate> {
  return (await previewWork(ctx.runtime, ctx.actor, input.projectId, (unit) => operation(unit, input))).estimate;
}

/** What an operation on texts would cost, with the blocks and languages that it touches. Nothing is changed. */
export function previewOf<Input extends { projectId: number }>(
  { ctx, input }: Call<NoInfer<Input>>,
  operation: Operation<Input, unknown>,
): Promise<ChangePreview> {
  return previewChange(ctx, input.projectId, (unit) => operation(unit, input));
}
