'use client';

import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useTRPCClient } from '@/components/api/trpc';
import { ChangeDialog } from '@/components/changes/change-dialog';
import { useProject } from '@/components/shell/use-project';
import { counted } from '@/domain/format';
import type { ChangePreview } from '@/server/changes/preview-change';

interface Approval {
  revisionIds: number[];
  hasSource: boolean;
  /** Just saved, so that the person has not seen QA's findings. */
  isUnchecked?: boolean;
  /** The text's blocks, to name those that go to the model. */
  blocks?: { id: string; text: string }[];
  /** Gets the unchecked revisions that were left in the queue. */
  onDone: (left: number[]) => unknown;
}

/** Approves exact revisions. Where other languages would change, it first shows which, and the price. */
export function useApproval(): { start: (approval: Approval) => void; isPending: boolean; dialog: ReactNode } {
  const { review } = useTRPCClient();
  const projectId = useProject().id;
  const [asked, setAsked] = useState<Approval & { preview: ChangePreview }>();

  const approve = useMutation({
    async mutationFn({ revisionIds, isUnchecked }: Approval) {
      if (isUnchecked) return review.approveChanges.mutate({ projectId, revisionIds });
      await review.approve.mutate({ projectId, revisionIds });
      return [];
    },
    onSettled: () => setAsked(undefined),
  });
  // A callback given to `mutate` is dropped if the person has left meanwhile, as it should be.
  const confirm = (approval: Approval): void => approve.mutate(approval, { onSuccess: approval.onDone });
  const rehearse = useMutation({
    meta: { refresh: false },
    mutationFn: ({ revisionIds, isUnchecked }: Approval) =>
      review[isUnchecked ? 'previewChangesApproval' : 'previewApproval'].query({ projectId, revisionIds }),
  });
  const isPending = approve.isPending || rehearse.isPending;

  function start(approval: Approval): void {
    if (isPending) return;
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
      description="Only the blocks that changed go to the model. What is live stays so until its successor is approved."
      confirmLabel="Approve"
      preview={{ data: asked.preview, error: null }}
      blocks={asked.blocks}
      pending={approve.isPending}
      onOpenChange={() => setAsked(undefined)}
      onConfirm={() => confirm(asked)}
    />
  );
  return { start, isPending, dialog };
}
