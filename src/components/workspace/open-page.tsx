'use client';

import { type ReactNode, useEffect, useEffectEvent, useMemo, useState } from 'react';
import { toast } from 'sonner';
import { useApproval } from '@/components/review/use-approval';
import { useAllowed } from '@/components/shell/allowed';
import { useProject } from '@/components/shell/use-project';
import { groupBy } from '@/domain/collections';
import type { ShownRevision, Workspace } from '@/server/review/load-workspace';
import { Blocks } from './blocks';
import { type Desk, DeskContext, type OpenDialog } from './desk';
import { Dialogs } from './dialogs';
import { Notices } from './notices';
import { Toolbar } from './toolbar';
import { useChanges } from './use-changes';
import { useCursor } from './use-cursor';
import { useDraft } from './use-draft';
import { useShownRevision } from './use-shown-revision';
import { useTyping } from './use-typing';
import { useWay } from './use-way';

interface OpenPageProps {
  workspace: Workspace;
  newest: ShownRevision;
}

export function OpenPage({ workspace, newest }: OpenPageProps): ReactNode {
  const { page, review, comments } = workspace;
  const ids = { projectId: useProject().id, pageId: page.id };
  const mayReview = useAllowed('page:review') && workspace.isOwnLanguage;
  const [draft, setDraft] = useDraft(page.id);
  const shown = useShownRevision(workspace, newest, draft?.revisionId);
  const { revision } = shown;
  const typing = useTyping(revision, draft, setDraft);
  const changes = useChanges(ids, shown, typing);
  const cursor = useCursor(typing.blocks);
  const way = useWay(page.id);
  const approval = useApproval();
  const [dialog, setDialog] = useState<OpenDialog>();
  const [showsChanges, setShowsChanges] = useState(revision.isStale);
  const [cameToReview] = useState(review?.status === 'pending' || page.status === 'checking');

  const focusBlock = useEffectEvent(() => !cursor.isEditing && cursor.go(cursor.block));
  const isUncovered = !dialog && !approval.dialog;
  useEffect(() => {
    if (isUncovered) focusBlock();
  }, [isUncovered]);

  function moveOn(message: string): void {
    toast.success(message, { id: 'decision' });
    if (!cameToReview) return;
    void way
      .openNext()
      .then((hasNext) => hasNext || toast.success(`${message} Nothing else waits here.`, { id: 'decision' }));
  }

  function approve(): void {
    if (revision.blocks.some(({ conflict }) => conflict)) {
      cursor.seek(({ conflict }) => !!conflict);
      toast.warning('Choose a version of each block in conflict first.');
      return;
    }
    cursor.go(cursor.block);
    const start = ({ revisionId }: { revisionId: number }): void =>
      approval.start({
        revisionIds: [revisionId],
        hasSource: page.isSource,
        isUnchecked: revisionId !== revision.id || !revision.qa,
        blocks: typing.blocks.map(({ id, text }) => ({ id, text: draft?.texts[id] ?? text })),
        // Only where a refusal would be a surprise: this is the newest version, and QA has seen it.
        ahead: cameToReview && !draft && !shown.newer && !!revision.qa ? way.ahead(page.title) : undefined,
        onDone: (left) =>
          left.length === 0
            ? moveOn('Approved.')
            : toast.warning('Saved but not approved: read what QA found or what has changed, then approve again.'),
      });
    if (draft) changes.save(start);
    else if (!changes.isBusy) start({ revisionId: revision.id });
  }

  const blockIds = useMemo(() => new Set(revision.blocks.map(({ id }) => id)), [revision.blocks]);
  const placeOf = ({ blockId }: { blockId: string | null }): string | null => (blockIds.has(blockId!) ? blockId : null);
  const desk: Desk = {
    ...workspace,
    ...shown,
    ...changes,
    isBusy: changes.isBusy || approval.isPending,
    isApproving: approval.isHeld,
    ids,
    mayReview,
    typing,
    cursor,
    way,
    findingsOf: groupBy(revision.qa?.findings ?? [], placeOf),
    commentsOf: groupBy(comments, placeOf),
    showsChanges,
    toggleChanges: () => setShowsChanges(!showsChanges),
    open: setDialog,
    approve,
    moveOn,
  };

  return (
    <DeskContext value={desk}>
      <div data-wide className="mx-auto flex w-full max-w-[100rem] flex-col gap-3">
        <Toolbar />
        <Notices />
        <Blocks />
      </div>
      <Dialogs dialog={dialog} onClose={() => setDialog(undefined)} />
      {approval.dialog}
    </DeskContext>
  );
}
