'use client';

import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { useTRPCClient } from '@/components/api/trpc';
import { RecordPanel } from '@/components/articles/record-panel';
import { RejectDialog } from '@/components/review/reject-dialog';
import { ShortcutHelp } from '@/components/shared/shortcut-help';
import { useShortcuts } from '@/components/shared/use-shortcuts';
import { CommentDialog } from './comment-dialog';
import { type OpenDialog, useDesk } from './desk';
import { HistoryPanel } from './history-panel';
import { PreviewPanel } from './preview-panel';
import { RegenerateDialog } from './regenerate-dialog';
import { workspaceShortcuts } from './shortcuts';

/** The workspace's shortcuts, and whichever dialog one of them has opened. */
export function Dialogs({ dialog, onClose }: { dialog?: OpenDialog; onClose: () => void }): ReactNode {
  const desk = useDesk();
  const router = useRouter();
  const { review } = useTRPCClient();
  const shortcuts = workspaceShortcuts(desk, () => router.push(desk.way.queueAddress));
  useShortcuts(shortcuts);

  function reject(reason: string): void {
    desk.save(async ({ projectId, revisionId }) => {
      await review.reject.mutate({ projectId, revisionIds: [revisionId], reason });
      onClose();
      desk.moveOn('Rejected.');
    });
  }

  switch (dialog?.name) {
    case 'help':
      return <ShortcutHelp shortcuts={shortcuts} onClose={onClose} />;
    case 'reject':
      return <RejectDialog title="Reject this text?" pending={desk.isBusy} onReject={reject} onClose={onClose} />;
    case 'comment':
      return <CommentDialog blockId={dialog.blockId} onClose={onClose} />;
    case 'regenerate':
      return <RegenerateDialog blockId={dialog.blockId} onClose={onClose} />;
    case 'preview':
      return <PreviewPanel onClose={onClose} />;
    case 'history':
      return <HistoryPanel onClose={onClose} />;
    case 'record':
      return <RecordPanel page={desk.ids} onClose={onClose} />;
    default:
      return null;
  }
}
