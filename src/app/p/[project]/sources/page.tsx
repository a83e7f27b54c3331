import type { ReactNode } from 'react';
import { SourcesScreen } from '@/components/sources/sources-screen';
import { Prefetched, type ProjectPageProps, requireProjectId, trpc } from '@/trpc/server';

export const metadata = { title: 'Sources' };

export default async function SourcesPage(props: ProjectPageProps): Promise<ReactNode> {
  const project = { projectId: await requireProjectId(props) };
  return (
    <Prefetched queries={[trpc.sources.list.queryOptions(project), trpc.sources.notices.queryOptions(project)]}>
      <SourcesScreen />
    </Prefetched>
  );
}
