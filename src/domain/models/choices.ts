import { z } from 'zod';
import { unique } from '@/domain/collections';
import type { ModelStage } from '@/domain/estimate';

export const MODEL_STAGE_LABELS: Record<ModelStage, string> = {
  category_gen: 'Categories',
  article_titles: 'Titles',
  source_content: 'Drafts',
  transcreation: 'Transcreation',
  qa: 'QA',
};
export const MODEL_STAGES = Object.keys(MODEL_STAGE_LABELS) as ModelStage[];

export const modelNameSchema = z
  .string()
  .trim()
  .max(250, 'Keep a model’s name under 250 characters.')
  .regex(/^[a-z0-9-]+:[!-~]+$/, 'Write a model as provider:model, with no spaces.');

export const MOST_FALLBACKS = 5;

/** Which models a project uses, each as `provider:model`. */
export const modelChoicesSchema = z.object({
  /** Null leaves it to the default provider. */
  model: modelNameSchema.nullable(),
  stages: z.partialRecord(z.enum(MODEL_STAGES), modelNameSchema),
  languages: z.record(z.string().max(35), modelNameSchema),
  fallbacks: z.array(modelNameSchema).max(MOST_FALLBACKS, `Keep to ${MOST_FALLBACKS} fallbacks.`),
});
export type ModelChoices = z.infer<typeof modelChoicesSchema>;

export const NO_CHOICES: ModelChoices = { model: null, stages: {}, languages: {}, fallbacks: [] };

/** The narrowest choice that covers a request: its language's, its stage's, or the project's. */
export function chosenModel(choices: ModelChoices, stage: ModelStage, language: string | null): string | null {
  // A language's model writes its texts, and a judge is chosen to be another.
  if (stage === 'qa' && choices.stages.qa) return choices.stages.qa;
  return (language === null ? undefined : choices.languages[language]) ?? choices.stages[stage] ?? choices.model;
}

export function modelsNamedIn({ model, stages, languages, fallbacks }: ModelChoices): string[] {
  return unique([...(model ? [model] : []), ...Object.values(stages), ...Object.values(languages), ...fallbacks]);
}
