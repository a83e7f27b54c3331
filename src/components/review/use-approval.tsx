'use client';

import { useIsMutating, useMutation, useQueryClient } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { toast } from 'sonner';
import { useTRPC, useTRPCClient } from '@/components/api/trpc';
import { ChangeDialog } from '@/components/shared/change-dialog';
import { useProject } from '@/components/shell/use-project';
import { counted } from '@/domain/format';
import type { ChangePreview } from '@/server/changes/preview-change';

/** Lets the person go on to the next text while the server is still answering. */
export interface Ahead {
  title: string;
  leave: () => void;
  comeBack: () => void;
}

interface Approval {
  revisionIds: number[];
  hasSource: boolean;
  /** Just saved, so that the person has not seen QA's findings. */
  isUnchecked?: boolean;
  /** The text's blocks, to name those that go to the model. */
  blocks?: { id: string; text: string }[];
  ahead?: Ahead;
  /** Gets the unchecked revisions that were left in the queue. Not called once the person has gone ahead. */
  onDone: (left: number[]) => unknown;
}

const APPROVING = { mutationKey: ['approving'] };
/** The second strike of a double click comes within this time, however quickly the server has answered the first. */
const DOUBLE_STRIKE_MS = 400;
let wentAheadAt = -Infinity;

function askBeforeLeaving(event: Event): void {
  event.preventDefault();
}

/** The text has left the screen, so this stays until it is closed. */
function tellOfRefusal({ title, comeBack }: Ahead, { message }: Error): void {
  toast.error(`“${title}” was not approved.`, {
    description: message,
    duration: Infinity,
    action: { label: 'Open it', onClick: comeBack },
  });
}

/** Approves exact revisions. Where other languages would change, it first shows which, and the price. */
export function useApproval(): {
  start: (approval: Approval) => void;
  isPending: boolean;
  isHeld: boolean;
  dialog: ReactNode;
} {
  const { review } = useTRPCClient();
  const projectId = useProject().id;
  const queryClient = useQueryClient();
  const nextInQueue = useTRPC().review.next.pathFilter();
  const [asked, setAsked] = useState<Approval & { preview: ChangePreview }>();

  const approve = useMutation({
    ...APPROVING,
    meta: { toast: false, refresh: false },
    onMutate: () => window.addEventListener('beforeunload', askBeforeLeaving),
    async mutationFn({ revisionIds, isUnchecked }: Approval) {
      if (isUnchecked) return review.approveChanges.mutate({ projectId, revisionIds });
      await review.approve.mutate({ projectId, revisionIds });
      return [];
    },
    async onSuccess(_, { ahead }) {
      // The next text has just been loaded, and the live update refreshes it once; a second round would slow the next key.
      void queryClient.invalidateQueries({ refetchType: ahead ? 'none' : 'active' });
      if (!ahead) return;
      toast.success(`Approved “${ahead.title}”.`, { id: 'decision' });
      // The text now on screen may have learnt that the one just approved comes next.
      await queryClient.cancelQueries(nextInQueue);
      await queryClient.refetchQueries({ ...nextInQueue, type: 'active' });
    },
    onError(error, { ahead }) {
      if (ahead) tellOfRefusal(ahead, error);
      else toast.error(error.message);
    },
    onSettled() {
      window.removeEventListener('beforeunload', askBeforeLeaving);
      setAsked(undefined);
    },
  });

  function confirm(approval: Approval): void {
    // A callback given to `mutate` is dropped if the person has left meanwhile, as it should be.
    approve.mutate(approval, approval.ahead ? {} : { onSuccess: approval.onDone });
    if (!approval.ahead) return;
    wentAheadAt = performance.now();
    approval.ahead.leave();
  }

  const rehearse = useMutation({
    meta: { refresh: false },
    mutationFn: ({ revisionIds, isUnchecked }: Approval) =>
      review[isUnchecked ? 'previewChangesApproval' : 'previewApproval'].query({ projectId, revisionIds }),
  });
  // One at a time, across texts, so that a key struck twice does not approve a text that nobody has read.
  const isHeld = useIsMutating(APPROVING) > 0 || rehearse.isPending;

  function start(approval: Approval): void {
    if (isHeld || performance.now() - wentAheadAt < DOUBLE_STRIKE_MS) return;
    if (!approval.hasSource) return confirm(approval);
    rehearse.mutate(approval, {
      onSuccess(preview) {
        const needsPeople = preview.languages.some(({ conflicts, stale }) => conflicts + stale > 0);
        if (preview.estimate.calls > 0 || needsPeople) setAsked({ ...approval, preview });
        else confirm(approval);
      },
    });
  }

  const dialog = asked && (
    <ChangeDialog
      title={`Approve and update ${counted(asked.preview.languages.length, 'language')}?`}
      description="The model translates the blocks (paragraphs, headings, lists) that are new or changed. A live page stays as it is until its new text is approved."
      confirmLabel="Approve"
      preview={{ data: asked.preview, error: null }}
      blocks={asked.blocks}
      pending={approve.isPending}
      onOpenChange={() => setAsked(undefined)}
      onConfirm={() => confirm(asked)}
    />
  );
  return { start, isPending: approve.isPending || rehearse.isPending, isHeld, dialog };
}
