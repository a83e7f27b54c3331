'use client';

import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { type Inputs, useTRPC, useTRPCClient } from '@/components/api/trpc';
import { ChangeDialog } from '@/components/shared/change-dialog';
import { ConfirmDialog } from '@/components/shared/confirm-dialog';
import { ErrorAlert } from '@/components/shared/error-alert';
import { Field } from '@/components/shared/field';
import { useProject } from '@/components/shell/use-project';
import { Input } from '@/components/ui/input';
import { canonicalLanguageCode, describeLanguage, languageName } from '@/domain/languages';
import { readSettings, SettingsFields } from './settings-fields';

/** The market is set first, since transcreation starts as soon as the language is added. */
export function AddLanguageDialog({ onClose }: { onClose: () => void }): ReactNode {
  const client = useTRPCClient();
  const projectId = useProject().id;
  const [tag, setTag] = useState('');
  const code = canonicalLanguageCode(tag);
  const add = useMutation(useTRPC().languages.add.mutationOptions({ onSuccess: onClose }));
  const preview = useMutation({
    meta: { toast: false, refresh: false },
    mutationFn: (input: Inputs['languages']['add']) => client.languages.previewAdd.query(input),
  });

  return (
    <>
      <ConfirmDialog
        title="Add a language"
        description="Every approved text is transcreated for its market. You see the price first."
        confirmLabel="Continue"
        disabled={!code}
        pending={preview.isPending}
        onOpenChange={onClose}
        onConfirm={(fields) => preview.mutate({ projectId, code: tag, settings: readSettings(fields) })}
      >
        <Field label="Language code" hint={code ? languageName(code) : 'A BCP 47 tag, such as ar, pt-BR or zh-Hans.'}>
          <Input autoComplete="off" maxLength={40} value={tag} onChange={({ target }) => setTag(target.value)} />
        </Field>
        {code && (
          <SettingsFields
            key={code}
            settings={{ ...describeLanguage(code), reviewPolicy: 'flagged', samplePercent: 0 }}
          />
        )}
        <ErrorAlert error={preview.error} />
      </ConfirmDialog>
      {preview.isSuccess && (
        <ChangeDialog
          title={`Add ${languageName(code!)}?`}
          description="Its pages go live as they pass QA and review."
          confirmLabel="Add"
          preview={{ data: preview.data, error: null }}
          pending={add.isPending}
          onOpenChange={preview.reset}
          onConfirm={() => add.mutate(preview.variables)}
        />
      )}
    </>
  );
}
