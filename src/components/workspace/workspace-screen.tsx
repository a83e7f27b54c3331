'use client';

import { useQueryClient } from '@tanstack/react-query';
import { type ReactNode, useEffect } from 'react';
import { useTRPC } from '@/components/api/trpc';
import { QueryBoundary } from '@/components/shared/query-boundary';
import { OpenPage } from './open-page';
import { UnwrittenPage } from './unwritten-page';
import { ShowPageContext, usePageId } from './use-page-id';
import { useWorkspace } from './use-workspace';

export function WorkspaceScreen(): ReactNode {
  const trpc = useTRPC();
  const queryClient = useQueryClient();
  const [pageId, showPage] = usePageId();
  const query = useWorkspace(pageId, 'always');

  // A page that is left is forgotten, so that coming back never starts from an old revision.
  useEffect(() => {
    const left = { queryKey: trpc.review.workspace.pathKey(), type: 'inactive' } as const;
    return () => void setTimeout(() => queryClient.removeQueries(left));
  }, [pageId, queryClient, trpc]);

  return (
    <ShowPageContext value={showPage}>
      <QueryBoundary query={query}>
        {(workspace) =>
          workspace.revision ? (
            <OpenPage key={pageId} workspace={workspace} newest={workspace.revision} />
          ) : (
            <UnwrittenPage workspace={workspace} />
          )
        }
      </QueryBoundary>
    </ShowPageContext>
  );
}
