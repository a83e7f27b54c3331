import { asData } from '@/domain/knowledge/passages';
import type { HouseStyle } from './prompt';
import type { PromptStage } from './stages';
import type { DraftTask } from './tasks';
import type { WireSource } from './wire';

/** Skills are the editors' orders, so they join the prompt. Sources are others' text, and only ever stand in the request. */
export function withSkills(house: HouseStyle, stage: PromptStage, { context }: DraftTask): HouseStyle {
  const skills = context?.skills.map(({ name, instructions }) => `${name}\n${instructions}`) ?? [];
  return {
    ...house,
    instructions: { ...house.instructions, [stage]: [house.instructions[stage], ...skills].join('\n\n') },
  };
}

export function sourcesOf({ context }: DraftTask): WireSource[] | undefined {
  if (!context?.passages.length) return undefined;
  return context.passages.map(({ id, title, text }) => ({ id, from: asData(title), text }));
}
