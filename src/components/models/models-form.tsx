'use client';

import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { toast } from 'sonner';
import { type Outputs, useTRPC } from '@/components/api/trpc';
import { ErrorAlert } from '@/components/shared/error-alert';
import { Field } from '@/components/shared/field';
import { withFields } from '@/components/shared/form-fields';
import { Section } from '@/components/shared/section';
import { Editable } from '@/components/shell/allowed';
import { useProject } from '@/components/shell/use-project';
import { Button } from '@/components/ui/button';
import { Switch } from '@/components/ui/switch';
import { MODEL_STAGE_LABELS, MODEL_STAGES, type ModelChoices } from '@/domain/models/choices';
import { FallbackList } from './fallback-list';
import { LanguageOverrides } from './language-overrides';
import { KnownModels, ModelInput } from './model-input';

function filledIn(models: Partial<Record<string, string>>, keys: readonly string[]): Record<string, string> {
  return Object.fromEntries(keys.flatMap((key) => (models[key]?.trim() ? [[key, models[key]]] : [])));
}

export function ModelsForm(saved: Outputs['models']['get'] & { defaultModel: string }): ReactNode {
  const project = useProject();
  const [choices, setChoices] = useState(saved.choices);
  const [economy, setEconomy] = useState(saved.economy);
  const change = (part: Partial<ModelChoices>): void => setChoices({ ...choices, ...part });
  const save = useMutation(
    useTRPC().models.save.mutationOptions({ onSuccess: () => toast.success('Models saved.'), meta: { toast: false } }),
  );

  function submit(): void {
    const codes = project.languages.map(({ code }) => code);
    const chosen = {
      model: choices.model?.trim() || null,
      stages: filledIn(choices.stages, MODEL_STAGES),
      languages: filledIn(choices.languages, codes),
      fallbacks: choices.fallbacks.filter((model) => model.trim()),
    };
    save.mutate({ projectId: project.id, choices: chosen, economy });
  }

  return (
    <Editable to="settings:edit">
      <form className="grid max-w-2xl gap-8" onSubmit={withFields(submit)}>
        <KnownModels models={saved.knownModels} />
        <Field label="Project model" hint="Left empty, the project follows the default provider.">
          <ModelInput
            value={choices.model ?? ''}
            placeholder={saved.defaultModel}
            onChange={(model) => change({ model })}
          />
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
          <Switch checked={economy} onCheckedChange={setEconomy} />
        </Field>
        <ErrorAlert error={save.error} />
        <Button className="justify-self-start" disabled={save.isPending}>
          Save models
        </Button>
      </form>
    </Editable>
  );
}
