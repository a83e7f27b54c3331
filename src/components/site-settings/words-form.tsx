'use client';

import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTRPC } from '@/components/api/trpc';
import { Field } from '@/components/shared/field';
import { textOf } from '@/components/shared/form-fields';
import { useLanguage } from '@/components/shared/use-language';
import { useProject } from '@/components/shell/use-project';
import { Input } from '@/components/ui/input';
import type { Theme } from '@/domain/site/theme/settings';
import { shippedWords, WORD_NAMES } from '@/domain/site/theme/words';
import { SAVED, SettingsForm } from './settings-form';

export function WordsForm({ own }: { own: Theme['words'] }): ReactNode {
  const projectId = useProject().id;
  const [language, languageControl] = useLanguage();
  const save = useMutation(useTRPC().site.saveWords.mutationOptions(SAVED));
  const onSave = (fields: FormData): void =>
    save.mutate({
      projectId,
      language,
      words: Object.fromEntries(WORD_NAMES.map((name) => [name, textOf(fields, name)])),
    });
  return (
    <>
      <div className="flex flex-wrap items-center gap-3 text-muted-foreground">
        {languageControl}
        The shipped words are model-written. An empty field uses them; {'{site}'} stands for the site’s name.
      </div>
      <SettingsForm
        key={language}
        className="max-w-5xl gap-y-3 md:grid-cols-2"
        pending={save.isPending}
        onSave={onSave}
      >
        {WORD_NAMES.map((name) => (
          <Field key={name} label={shippedWords('en')[name]}>
            <Input
              name={name}
              lang={language}
              dir="auto"
              maxLength={300}
              placeholder={shippedWords(language)[name]}
              defaultValue={own[language]?.[name]}
            />
          </Field>
        ))}
      </SettingsForm>
    </>
  );
}
