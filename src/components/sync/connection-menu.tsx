'use client';

import { useMutation } from '@tanstack/react-query';
import type { ComponentType, ReactNode } from 'react';
import { useTRPC } from '@/components/api/trpc';
import { MoreMenu } from '@/components/shared/more-menu';
import { useAllowed } from '@/components/shell/allowed';
import { DropdownMenuItem, DropdownMenuSeparator } from '@/components/ui/dropdown-menu';
import { CleanUpDialog, DisconnectDialog, SettingsDialog, WebhookDialog } from './connection-dialogs';
import type { Connection } from './kinds';
import { LayoutDialog } from './layout-dialog';
import { type DialogProps, useConnectionKey } from './use-connection';

const REQUESTS = {
  git: [
    ['full_sync', 'Read every file again'],
    ['source_sync', 'Read the source files only'],
    ['publish', 'Write back now'],
    ['repo_analysis', 'Analyse again'],
  ],
  bucket: [['cdn_upload', 'Check and upload in full']],
  wordpress: [],
} as const;

const DIALOGS = {
  git: [
    [LayoutDialog, 'Files to sync…'],
    [WebhookDialog, 'Webhook…'],
  ],
  bucket: [[CleanUpDialog, 'Delete Forge’s files…']],
  wordpress: [],
} as const;

const SHARED_DIALOGS = [
  [SettingsDialog, 'Settings…'],
  [DisconnectDialog, 'Disconnect…'],
] as const;

interface MenuProps {
  connection: Connection;
  onOpen: (dialog: ComponentType<DialogProps>) => void;
}

export function ConnectionMenu({ connection, onOpen }: MenuProps): ReactNode {
  const trpc = useTRPC();
  const key = useConnectionKey(connection);
  const start = useMutation(trpc.sync.request.mutationOptions());
  const change = useMutation(trpc.sync.change.mutationOptions());
  const { settings, isPaused, name } = connection;
  const mayManage = useAllowed('connections:manage');
  const requests = useAllowed('site:publish') ? REQUESTS[settings.kind] : [];
  if (!mayManage && requests.length === 0) return null;
  return (
    <MoreMenu about={name}>
      {requests.map(([request, label]) => (
        <DropdownMenuItem key={request} disabled={isPaused} onSelect={() => start.mutate({ ...key, request })}>
          {label}
        </DropdownMenuItem>
      ))}
      {mayManage && (
        <>
          <DropdownMenuItem onSelect={() => change.mutate({ ...key, isPaused: !isPaused })}>
            {isPaused ? 'Resume' : 'Pause'}
          </DropdownMenuItem>
          <DropdownMenuSeparator />
          {[...DIALOGS[settings.kind], ...SHARED_DIALOGS].map(([dialog, label]) => (
            <DropdownMenuItem key={label} onSelect={() => onOpen(dialog)}>
              {label}
            </DropdownMenuItem>
          ))}
        </>
      )}
    </MoreMenu>
  );
}
