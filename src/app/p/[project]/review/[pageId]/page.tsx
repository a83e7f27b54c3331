import { notFound } from 'next/navigation';
import type { ReactNode } from 'react';
import { WorkspaceScreen } from '@/components/workspace/workspace-screen';
import { id } from '@/trpc/init';
import { Prefetched, type ProjectPageProps, requireProjectId, trpc } from '@/trpc/server';

export const metadata = { title: 'Workspace' };

export default async function WorkspacePage(props: ProjectPageProps<{ pageId: string }>): Promise<ReactNode> {
  const projectId = await requireProjectId(props);
  const pageId = id.safeParse(Number((await props.params).pageId)).data ?? notFound();
  return (
    <Prefetched queries={[trpc.review.workspace.queryOptions({ projectId, pageId })]}>
      <WorkspaceScreen />
    </Prefetched>
  );
}
