import type { ReactNode } from 'react';
import { DigestsScreen } from '@/components/digests/digests-screen';
import { Prefetched, type ProjectPageProps, requireProjectId, trpc } from '@/trpc/server';

export const metadata = { title: 'Issues' };

export default async function IssuesPage(props: ProjectPageProps): Promise<ReactNode> {
  const project = { projectId: await requireProjectId(props) };
  return (
    <Prefetched queries={[trpc.digests.list.queryOptions(project), trpc.library.topics.queryOptions(project)]}>
      <DigestsScreen />
    </Prefetched>
  );
}
