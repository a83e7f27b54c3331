'use client';

import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTRPC } from '@/components/api/trpc';
import { ConfirmDialog } from '@/components/shared/confirm-dialog';
import { CopyField } from '@/components/shared/copy-field';
import { ErrorAlert } from '@/components/shared/error-alert';
import { textOf } from '@/components/shared/form-fields';
import { counted } from '@/domain/format';
import { OptionFields, optionsOf } from './option-fields';
import { type DialogProps, useConnectionKey } from './use-connection';

export function SettingsDialog({ connection, onClose }: DialogProps): ReactNode {
  const key = useConnectionKey(connection);
  const change = useMutation(useTRPC().sync.change.mutationOptions({ onSuccess: onClose, meta: { toast: false } }));
  const { settings, name } = connection;
  return (
    <ConfirmDialog
      title={name}
      description="To use another address, disconnect and connect again."
      confirmLabel="Save"
      pending={change.isPending}
      onOpenChange={onClose}
      onConfirm={(fields) =>
        change.mutate({ ...key, options: optionsOf(settings.kind, fields), secret: textOf(fields, 'secret') })
      }
    >
      <OptionFields kind={settings.kind} settings={settings} />
      <ErrorAlert error={change.error} />
    </ConfirmDialog>
  );
}

export function WebhookDialog({ connection, onClose }: DialogProps): ReactNode {
  const key = useConnectionKey(connection);
  const renew = useMutation(useTRPC().sync.renewWebhookSecret.mutationOptions());
  const makeLabel = connection.hasWebhook ? 'Replace the secret' : 'Make a secret';
  return (
    <ConfirmDialog
      title="Webhook"
      description="Add this webhook to the repository for push events, and a push syncs at once. Without it, Forge looks every five minutes."
      confirmLabel={renew.data ? 'Done' : makeLabel}
      pending={renew.isPending}
      onOpenChange={onClose}
      onConfirm={() => (renew.data ? onClose() : renew.mutate(key))}
    >
      <CopyField
        label="Payload URL"
        hint="Your Git host must be able to reach it; FORGE_URL sets its start."
        value={connection.webhookUrl}
      />
      {renew.data && <CopyField label="Secret" hint="Copy it now: it is not shown again." value={renew.data} />}
    </ConfirmDialog>
  );
}

export function CleanUpDialog({ connection, onClose }: DialogProps): ReactNode {
  const key = useConnectionKey(connection);
  const cleanUp = useMutation(useTRPC().sync.cleanUp.mutationOptions({ onSuccess: onClose }));
  return (
    <ConfirmDialog
      destructive
      title="Delete Forge’s files from the bucket?"
      description="The site and the string files go offline there, and the connection is paused. Files that someone else wrote or changed stay."
      confirmLabel="Delete them"
      pending={cleanUp.isPending}
      onOpenChange={onClose}
      onConfirm={() => cleanUp.mutate(key)}
    />
  );
}

const HELD = {
  file: 'They were changed in the bucket, and the history names them. Those changes are then lost, so keep a copy of what you need.',
  post: 'What was changed in WordPress is then only in its own revisions, and deleted posts come back. To keep a change, first make it in Forge too.',
};

export function ReplaceHeldDialog({ connection, onClose }: DialogProps): ReactNode {
  const key = useConnectionKey(connection);
  const request = useMutation(useTRPC().sync.request.mutationOptions({ onSuccess: onClose }));
  const noun = connection.settings.kind === 'bucket' ? 'file' : 'post';
  return (
    <ConfirmDialog
      destructive
      title={`Replace ${counted(connection.held, noun)} with Forge’s text?`}
      description={HELD[noun]}
      confirmLabel="Replace"
      pending={request.isPending}
      onOpenChange={onClose}
      onConfirm={() => request.mutate({ ...key, request: `replace_held_${noun}s` })}
    />
  );
}

export function DisconnectDialog({ connection, onClose }: DialogProps): ReactNode {
  const key = useConnectionKey(connection);
  const disconnect = useMutation(useTRPC().sync.disconnect.mutationOptions({ onSuccess: onClose }));
  return (
    <ConfirmDialog
      destructive
      title={`Disconnect ${connection.name}?`}
      description="Forge forgets the connection and its secrets. What was imported stays in Forge, and what was delivered stays where it is."
      confirmLabel="Disconnect"
      pending={disconnect.isPending}
      onOpenChange={onClose}
      onConfirm={() => disconnect.mutate(key)}
    />
  );
}
