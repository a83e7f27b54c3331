'use client';

import { useQueryClient } from '@tanstack/react-query';
import { usePathname } from 'next/navigation';
import { type ReactNode, useEffect } from 'react';
import { useTRPC } from '@/components/api/trpc';
import { QueryBoundary } from '@/components/shared/query-boundary';
import { OpenPage } from './open-page';
import { UnwrittenPage } from './unwritten-page';
import { useWorkspace } from './use-workspace';

export function WorkspaceScreen({ personId }: { personId: string }): ReactNode {
  const trpc = useTRPC();
  const queryClient = useQueryClient();
  // From the path and not from the route's parameters, which moving on within this screen does not change.
  const pageId = Number(usePathname().split('/')[4]);
  const query = useWorkspace(pageId, 'always');

  // A page that is left is forgotten, so that coming back never starts from an old revision.
  useEffect(() => {
    const left = { queryKey: trpc.review.workspace.pathKey(), type: 'inactive' } as const;
    return () => void setTimeout(() => queryClient.removeQueries(left));
  }, [pageId, queryClient, trpc]);

  return (
    <QueryBoundary query={query}>
      {(workspace) =>
        workspace.revision ? (
          <OpenPage key={pageId} workspace={workspace} newest={workspace.revision} personId={personId} />
        ) : (
          <UnwrittenPage workspace={workspace} />
        )
      }
    </QueryBoundary>
  );
}
