'use client';

import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '@/components/shared/icon-button';
import { LanguageLabel } from '@/components/shared/language-label';
import { Section } from '@/components/shared/section';
import { useProject } from '@/components/shell/use-project';
import { NativeSelect } from '@/components/ui/native-select';
import { languageName } from '@/domain/languages';
import { ModelInput } from './model-input';

type Models = Record<string, string>;

export function LanguageOverrides({
  models,
  onChange,
}: {
  models: Models;
  /** Null removes the language's entry. */
  onChange: (code: string, model: string | null) => void;
}): ReactNode {
  const codes = useProject().languages.map(({ code }) => code);
  const free = codes.filter((code) => !(code in models));
  return (
    <Section
      title="By language"
      description="A language’s own model does all of its work, unless QA has a model of its own."
    >
      {codes
        .filter((code) => code in models)
        .map((code) => (
          <div key={code} className="grid grid-cols-[9rem_1fr_auto] items-center gap-2">
            <LanguageLabel code={code} />
            <ModelInput
              aria-label={`Model for ${code}`}
              value={models[code]}
              onChange={(model) => onChange(code, model)}
            />
            <IconButton label={`Remove the model for ${code}`} onClick={() => onChange(code, null)}>
              <X />
            </IconButton>
          </div>
        ))}
      {free.length > 0 && (
        <NativeSelect
          aria-label="Add a language"
          className="w-48"
          value=""
          onChange={(event) => onChange(event.target.value, '')}
        >
          <option value="">Add a language…</option>
          {free.map((code) => (
            <option key={code} value={code} suppressHydrationWarning>
              {languageName(code)}
            </option>
          ))}
        </NativeSelect>
      )}
    </Section>
  );
}
