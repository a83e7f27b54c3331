'use client';

import { useQuery, useQueryClient, type UseQueryResult } from '@tanstack/react-query';
import { useEffect } from 'react';
import { useTRPC } from '@/components/api/trpc';
import { useProject } from '@/components/shell/use-project';
import type { Workspace } from '@/server/review/load-workspace';
import { isLong } from './is-long';

/**
 * A page's workspace, kept up to date. A long text is megabytes, and loading it at each of the project's events would
 * stall typing, so only its stamp is watched.
 */
export function useWorkspace(
  pageId: number | null | undefined,
  refetchOnMount?: 'always',
): UseQueryResult<Workspace, { message: string }> {
  const { review } = useTRPC();
  const page = { projectId: useProject().id, pageId: pageId ?? 0 };
  const known = useQueryClient().getQueryData(review.workspace.queryKey(page));
  const watchesStamp = isLong(known?.revision);
  const query = useQuery(
    review.workspace.queryOptions(page, {
      enabled: !!pageId,
      refetchOnMount: watchesStamp || (refetchOnMount ?? true),
      meta: { live: !watchesStamp },
    }),
  );
  const stamp = useQuery(review.stamp.queryOptions(page, { enabled: watchesStamp, gcTime: 0 })).data;
  const { refetch } = query;
  const shownStamp = query.data?.stamp;
  useEffect(() => {
    if (stamp && stamp !== shownStamp) void refetch({ cancelRefetch: false });
  }, [stamp, shownStamp, refetch]);
  return query;
}
