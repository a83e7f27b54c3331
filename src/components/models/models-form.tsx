'use client';

import type { ReactNode } from 'react';
import { type Outputs, useTRPCClient } from '@/components/api/trpc';
import { Field } from '@/components/shared/field';
import { Section } from '@/components/shared/section';
import { SettingsForm } from '@/components/shared/settings-form';
import { useEdits } from '@/components/shared/use-edits';
import { useProject } from '@/components/shell/use-project';
import { Switch } from '@/components/ui/switch';
import { MODEL_STAGE_LABELS, MODEL_STAGES } from '@/domain/models/choices';
import { FallbackList } from './fallback-list';
import { LanguageOverrides } from './language-overrides';
import { KnownModels, ModelInput } from './model-input';

function filledIn(models: Partial<Record<string, string>>, keys: readonly string[]): Record<string, string> {
  return Object.fromEntries(keys.flatMap((key) => (models[key]?.trim() ? [[key, models[key]]] : [])));
}

export function ModelsForm(saved: Outputs['models']['get'] & { defaultModel: string }): ReactNode {
  const project = useProject();
  const { models } = useTRPCClient();
  const codes = project.languages.map(({ code }) => code);
  const edits = useEdits({
    name: 'models',
    saved: { ...saved.choices, model: saved.choices.model ?? '', economy: saved.economy },
    send: (_, { model, stages, languages, fallbacks, economy }) =>
      models.save.mutate({
        projectId: project.id,
        choices: {
          model: model.trim() || null,
          stages: filledIn(stages, MODEL_STAGES),
          languages: filledIn(languages, codes),
          fallbacks: fallbacks.filter((one) => one.trim()),
        },
        economy,
      }),
    done: 'Models saved.',
  });
  const { shown: choices, change } = edits;

  return (
    <SettingsForm edits={edits} saveLabel="Save models" className="max-w-2xl gap-8">
      <KnownModels models={saved.knownModels} />
      <Field label="Project model" hint="Left empty, the project follows the default provider.">
        <ModelInput value={choices.model} placeholder={saved.defaultModel} onChange={(model) => change({ model })} />
      </Field>
      <Section title="By stage" description="Such as a stronger model for drafts, and a cheaper one for titles.">
        <div className="grid gap-3 sm:grid-cols-2">
          {MODEL_STAGES.map((stage) => (
            <Field key={stage} label={MODEL_STAGE_LABELS[stage]}>
              <ModelInput
                value={choices.stages[stage] ?? ''}
                placeholder={choices.model || saved.defaultModel}
                onChange={(model) => change({ stages: { ...choices.stages, [stage]: model } })}
              />
            </Field>
          ))}
        </div>
      </Section>
      <LanguageOverrides models={choices.languages} onChange={(languages) => change({ languages })} />
      <FallbackList models={choices.fallbacks} onChange={(fallbacks) => change({ fallbacks })} />
      <Field
        inline
        label="Economy mode"
        hint="Transcreation by OpenAI and Anthropic models goes in half-price batches, which can take 24 hours. A request that fails there is made again at the full price."
      >
        <Switch {...edits.toggle('economy')} />
      </Field>
    </SettingsForm>
  );
}
