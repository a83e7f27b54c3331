'use client';

import type { ReactNode } from 'react';
import { useTRPCClient } from '@/components/api/trpc';
import { Field } from '@/components/shared/field';
import { SettingsForm } from '@/components/shared/settings-form';
import { useEdits } from '@/components/shared/use-edits';
import { useLanguage } from '@/components/shared/use-language';
import { useProject } from '@/components/shell/use-project';
import { Input } from '@/components/ui/input';
import type { Theme } from '@/domain/site/theme/settings';
import { shippedWords, WORD_NAMES } from '@/domain/site/theme/words';

export function WordsForm({ own }: { own: Theme['words'] }): ReactNode {
  const [language, languageControl] = useLanguage();
  return (
    <>
      <div className="flex flex-wrap items-center gap-3 text-muted-foreground">
        {languageControl}
        The shipped words are model-written. An empty field uses them; {'{site}'} stands for the site’s name.
      </div>
      <Words key={language} language={language} own={own[language]} />
    </>
  );
}

function Words({ language, own }: { language: string; own?: Theme['words'][string] }): ReactNode {
  const projectId = useProject().id;

  const { site } = useTRPCClient();
  const edits = useEdits({
    name: `words.${language}`,
    saved: Object.fromEntries(WORD_NAMES.map((name) => [name, own?.[name] ?? ''])),
    send: (_, words) => site.saveWords.mutate({ projectId, language, words }),
  });
  return (
    <SettingsForm edits={edits} className="max-w-5xl gap-y-3 md:grid-cols-2">
      {WORD_NAMES.map((name) => (
        <Field key={name} label={shippedWords('en')[name]}>
          <Input
            lang={language}
            dir="auto"
            maxLength={300}
            placeholder={shippedWords(language)[name]}
            {...edits.text(name)}
          />
        </Field>
      ))}
    </SettingsForm>
  );
}
