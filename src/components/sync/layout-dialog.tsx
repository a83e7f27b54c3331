'use client';

import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTRPC } from '@/components/api/trpc';
import { ConfirmDialog } from '@/components/shared/confirm-dialog';
import { ErrorAlert } from '@/components/shared/error-alert';
import { Field } from '@/components/shared/field';
import { textOf } from '@/components/shared/form-fields';
import { useProject } from '@/components/shell/use-project';
import { Alert } from '@/components/ui/alert';
import { Input } from '@/components/ui/input';
import { Textarea } from '@/components/ui/textarea';
import { languageName } from '@/domain/languages';
import { type DialogProps, useConnectionKey } from './use-connection';

export function LayoutDialog({ connection, onClose }: DialogProps): ReactNode {
  const project = useProject();
  const key = useConnectionKey(connection);
  const choose = useMutation(
    useTRPC().sync.chooseLayout.mutationOptions({ onSuccess: onClose, meta: { toast: false } }),
  );
  const { contentFolder = null, stringFiles = [] } = connection.layout ?? connection.analysis?.layout ?? {};
  const strangers = connection.analysis?.languages.filter(
    (found) => !project.languages.some(({ code }) => code === found),
  );

  function submit(fields: FormData): void {
    const folder = textOf(fields, 'contentFolder').trim();
    choose.mutate({
      ...key,
      layout: { contentFolder: folder || null, stringFiles: textOf(fields, 'stringFiles').split('\n') },
    });
  }

  return (
    <ConfirmDialog
      title="Files to sync"
      description={
        project.approvesByPolicy
          ? 'This project approves by policy, so the model starts on missing translations at once, within the budget.'
          : 'Importing costs nothing. The model starts only when you approve a source text, after an estimate.'
      }
      confirmLabel="Import"
      pending={choose.isPending}
      onOpenChange={onClose}
      onConfirm={submit}
    >
      <Field label="Content folder" hint="The folder of Markdown files; / for the whole repository, empty for none.">
        <Input
          name="contentFolder"
          className="font-mono"
          defaultValue={contentFolder === '' ? '/' : (contentFolder ?? '')}
        />
      </Field>
      <Field label="String files" hint="One pattern a line, such as locales/{lang}.json or locales/{lang}/*.json.">
        <Textarea name="stringFiles" className="font-mono" rows={3} defaultValue={stringFiles.join('\n')} />
      </Field>
      {strangers?.[0] && (
        <Alert>
          Files in {strangers.map(languageName).join(', ')} are left out until the project has those languages.
        </Alert>
      )}
      <ErrorAlert error={choose.error} />
    </ConfirmDialog>
  );
}
