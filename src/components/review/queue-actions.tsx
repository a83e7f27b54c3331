'use client';

import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { toast } from 'sonner';
import { useTRPC } from '@/components/api/trpc';
import { KeyHint } from '@/components/shared/keys';
import { ShortcutHelp } from '@/components/shared/shortcut-help';
import { type Shortcut, useShortcuts } from '@/components/shared/use-shortcuts';
import { useAllowed } from '@/components/shell/allowed';
import { useProject } from '@/components/shell/use-project';
import { Button } from '@/components/ui/button';
import { counted } from '@/domain/format';
import type { QueueItem } from '@/server/review/list-queue';
import { AssigneeSelect } from './assignee-select';
import { RejectDialog } from './reject-dialog';
import { useApproval } from './use-approval';

/** What can be done with the selected texts. The list's own shortcuts join these, so that the help shows all. */
export function QueueActions({ chosen, listShortcuts }: { chosen: QueueItem[]; listShortcuts: Shortcut[] }): ReactNode {
  const trpc = useTRPC();
  const projectId = useProject().id;
  const mayReview = useAllowed('page:review');
  const [dialog, setDialog] = useState<'reject' | 'help'>();
  const close = (): void => setDialog(undefined);
  const approval = useApproval();
  const reject = useMutation(trpc.review.reject.mutationOptions({ onSuccess: close }));
  const resolve = useMutation(trpc.review.resolveAll.mutationOptions());
  const idsOf = (items: QueueItem[]): number[] => items.map(({ revisionId }) => revisionId);
  const inConflict = chosen.filter(({ hasConflict }) => hasConflict);
  const approvable = chosen.filter(({ hasConflict }) => !hasConflict);

  function approve(): void {
    if (approvable.length === 0) return;
    approval.start({
      revisionIds: idsOf(approvable),
      hasSource: approvable.some(({ isSource }) => isSource),
      onDone: () => toast.success(`Approved ${counted(approvable.length, 'text')}.`),
    });
  }

  const all: Shortcut[] = [
    ...listShortcuts,
    { keys: ['a'], acts: true, does: 'Approve the selected texts', run: approve },
    { keys: ['x'], acts: true, does: 'Reject the selected texts', run: () => chosen.length > 0 && setDialog('reject') },
    { keys: ['?'], does: 'Show this help', run: () => setDialog('help') },
  ];
  const shortcuts = all.filter(({ acts }) => mayReview || !acts);
  useShortcuts(shortcuts);

  return (
    <div className="sticky top-0 z-10 flex min-h-9 flex-wrap items-center gap-2 bg-background py-1">
      <output className="text-muted-foreground">
        {chosen.length > 0 ? `${chosen.length} selected` : `Open a text${mayReview ? ', or select several' : ''}.`}
      </output>
      {chosen.length > 0 && (
        <>
          <Button size="sm" disabled={approvable.length === 0 || approval.isHeld} onClick={approve}>
            Approve{inConflict.length > 0 && approvable.length > 0 && ` ${approvable.length} without conflicts`}{' '}
            <KeyHint keys="a" />
          </Button>
          <Button size="sm" variant="outline" onClick={() => setDialog('reject')}>
            Reject <KeyHint keys="x" />
          </Button>
          <AssigneeSelect pageIds={chosen.map(({ pageId }) => pageId)} />
        </>
      )}
      {inConflict.length > 0 &&
        (['current', 'proposal'] as const).map((keep) => (
          <Button
            key={keep}
            size="sm"
            variant="outline"
            disabled={resolve.isPending}
            onClick={() => resolve.mutate({ projectId, revisionIds: idsOf(inConflict), keep })}
          >
            {keep === 'current' ? 'Keep current texts' : 'Take proposals'} in {counted(inConflict.length, 'page')}
          </Button>
        ))}
      <Button size="sm" variant="ghost" className="ml-auto" onClick={() => setDialog('help')}>
        Shortcuts <KeyHint keys="?" />
      </Button>
      {approval.dialog}
      {dialog === 'help' && <ShortcutHelp shortcuts={shortcuts} onClose={close} />}
      {dialog === 'reject' && (
        <RejectDialog
          title={`Reject ${counted(chosen.length, 'text')}?`}
          pending={reject.isPending}
          onReject={(reason) => reject.mutate({ projectId, revisionIds: idsOf(chosen), reason })}
          onClose={close}
        />
      )}
    </div>
  );
}
