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

type Group = 'stage' | 'language';
/** Each stage and language is a field of its own, so that a colleague's change to another stands. Null is no entry. */
type Fields = Partial<Record<`${Group}.${string}`, string | null>>;
type Models = Partial<Record<string, string>>;

function toFields(group: Group, keys: readonly string[], models: Models, unset: '' | null): Fields {
  return Object.fromEntries(keys.map((key) => [`${group}.${key}`, models[key] ?? unset]));
}

function toModels(group: Group, keys: readonly string[], fields: Fields): Record<string, string> {
  const entries = keys.map((key) => [key, fields[`${group}.${key}`]] as const);
  return Object.fromEntries(entries.filter((entry): entry is [string, string] => typeof entry[1] === 'string'));
}

function filledIn(models: Record<string, string>): Record<string, string> {
  return Object.fromEntries(Object.entries(models).filter(([, model]) => model.trim()));
}

export function ModelsForm(saved: Outputs['models']['get'] & { defaultModel: string }): ReactNode {
  const project = useProject();
  const { models } = useTRPCClient();
  const codes = project.languages.map(({ code }) => code);
  const edits = useEdits<Fields & { model: string; fallbacks: string[]; economy: boolean }>({
    name: 'models',
    saved: {
      model: saved.choices.model ?? '',
      fallbacks: saved.choices.fallbacks,
      economy: saved.economy,
      ...toFields('stage', MODEL_STAGES, saved.choices.stages, ''),
      ...toFields('language', codes, saved.choices.languages, null),
    },
    send: (_, { model, fallbacks, economy, ...fields }) =>
      models.save.mutate({
        projectId: project.id,
        choices: {
          model: model.trim() || null,
          stages: filledIn(toModels('stage', MODEL_STAGES, fields)),
          languages: filledIn(toModels('language', codes, fields)),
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
                value={choices[`stage.${stage}`] ?? ''}
                placeholder={choices.model || saved.defaultModel}
                onChange={(model) => change({ [`stage.${stage}`]: model })}
              />
            </Field>
          ))}
        </div>
      </Section>
      <LanguageOverrides
        models={toModels('language', codes, choices)}
        onChange={(code, model) => change({ [`language.${code}`]: model })}
      />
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
