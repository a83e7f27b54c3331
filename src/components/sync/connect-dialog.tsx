'use client';

import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTRPC } from '@/components/api/trpc';
import { ConfirmDialog } from '@/components/shared/confirm-dialog';
import { ErrorAlert } from '@/components/shared/error-alert';
import { Field } from '@/components/shared/field';
import { textOf } from '@/components/shared/form-fields';
import { useProject } from '@/components/shell/use-project';
import { Input } from '@/components/ui/input';
import type { ConnectionKind, Settings } from '@/domain/sync/connections';
import { KINDS } from './kinds';
import { OptionFields, optionsOf } from './option-fields';

export function ConnectDialog({ kind, onClose }: { kind: ConnectionKind; onClose: () => void }): ReactNode {
  const projectId = useProject().id;
  const connect = useMutation(useTRPC().sync.connect.mutationOptions({ onSuccess: onClose, meta: { toast: false } }));
  const { name, purpose, address } = KINDS[kind];

  function submit(fields: FormData): void {
    const typed = ['address', 'branch', 'apiUrl', 'bucket', 'folder', 'region'].map((field) => [
      field,
      textOf(fields, field),
    ]);
    const settings = { kind, ...Object.fromEntries(typed), ...optionsOf(kind, fields) } as Settings;
    connect.mutate({ projectId, settings, secret: textOf(fields, 'secret') });
  }

  return (
    <ConfirmDialog
      title={name}
      description={purpose}
      confirmLabel="Connect"
      pending={connect.isPending}
      onOpenChange={onClose}
      onConfirm={submit}
    >
      <Field label={address.label}>
        <Input name="address" required placeholder={address.placeholder} />
      </Field>
      {kind === 'git' && (
        <div className="grid grid-cols-2 gap-3">
          <Field label="Branch">
            <Input name="branch" placeholder="The default branch" />
          </Field>
          <Field label="GitHub Enterprise API">
            <Input name="apiUrl" placeholder="https://host/api/v3" />
          </Field>
        </div>
      )}
      {kind === 'bucket' && (
        <div className="grid grid-cols-3 gap-3">
          <Field label="Bucket">
            <Input name="bucket" required />
          </Field>
          <Field label="Folder">
            <Input name="folder" placeholder="None" />
          </Field>
          <Field label="Region">
            <Input name="region" placeholder="Automatic" />
          </Field>
        </div>
      )}
      <OptionFields kind={kind} />
      <ErrorAlert error={connect.error} />
    </ConfirmDialog>
  );
}
