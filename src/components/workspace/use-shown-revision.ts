'use client';

import { useQuery, useQueryClient } from '@tanstack/react-query';
import { useState } from 'react';
import { useTRPC } from '@/components/api/trpc';
import { useProject } from '@/components/shell/use-project';
import type { ShownRevision, Workspace } from '@/server/review/load-workspace';
import { isLong } from './is-long';

export interface Shown {
  revision: ShownRevision;
  /** The page's newest revision, if that is another. */
  newer?: ShownRevision;
  /** Loads a revision and puts it on screen. */
  show: (revisionId: number) => Promise<void>;
}

/** Holds one revision on screen while the page moves on: the one being typed into, or else the one last asked for. */
export function useShownRevision(workspace: Workspace, newest: ShownRevision, draftRevisionId?: number): Shown {
  const { review } = useTRPC();
  const queryClient = useQueryClient();
  const page = { projectId: useProject().id, pageId: workspace.page.id };
  const [pinnedId, pin] = useState(newest.id);
  const [last, setLast] = useState(newest);
  const revisionId = draftRevisionId ?? pinnedId;
  const earlier = useQuery(
    review.workspace.queryOptions(
      { ...page, revisionId },
      { enabled: revisionId !== newest.id, meta: { live: !isLong(newest) } },
    ),
  );
  const revision = revisionId === newest.id ? newest : (earlier.data?.revision ?? last);
  if (revision !== last) setLast(revision);

  async function show(id: number): Promise<void> {
    const options = review.workspace.queryOptions(page, { staleTime: 0 });
    if (id !== newest.id) {
      // A request that is already out may have been answered before the change.
      await queryClient.cancelQueries({ queryKey: options.queryKey, exact: true });
      await queryClient.fetchQuery(options);
    }
    pin(id);
  }

  return { revision, newer: newest.id > revision.id ? newest : undefined, show };
}
