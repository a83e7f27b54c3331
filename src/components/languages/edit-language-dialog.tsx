'use client';

import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTRPC } from '@/components/api/trpc';
import { ConfirmDialog } from '@/components/shared/confirm-dialog';
import { ErrorAlert } from '@/components/shared/error-alert';
import { Field } from '@/components/shared/field';
import { Checkbox } from '@/components/ui/checkbox';
import { languageName } from '@/domain/languages';
import type { ProjectLanguage } from '@/generated/prisma/client';
import { readSettings, SettingsFields } from './settings-fields';

export function EditLanguageDialog({
  language,
  onClose,
}: {
  language: ProjectLanguage;
  onClose: () => void;
}): ReactNode {
  const { projectId, code, isSource } = language;
  const update = useMutation(
    useTRPC().languages.update.mutationOptions({ meta: { toast: false }, onSuccess: onClose }),
  );
  return (
    <ConfirmDialog
      title={languageName(code)}
      description="A new market or policy applies to what is written from now on; existing text is not redone."
      confirmLabel="Save"
      pending={update.isPending}
      onOpenChange={onClose}
      onConfirm={(fields) =>
        update.mutate({ projectId, code, settings: readSettings(fields), sharesPolicy: fields.has('sharesPolicy') })
      }
    >
      <SettingsFields settings={language} isSource={isSource} />
      {!isSource && (
        <Field inline label="Use this policy and sample for every language">
          <Checkbox name="sharesPolicy" />
        </Field>
      )}
      <ErrorAlert error={update.error} />
    </ConfirmDialog>
  );
}
