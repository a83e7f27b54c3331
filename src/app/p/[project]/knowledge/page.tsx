import type { ReactNode } from 'react';
import { KnowledgeScreen } from '@/components/knowledge/knowledge-screen';
import { BY_ID } from '@/components/knowledge/paging';
import { Prefetched, type ProjectPageProps, requireProjectId, trpc } from '@/trpc/server';

export const metadata = { title: 'Knowledge' };

export default async function KnowledgePage(props: ProjectPageProps): Promise<ReactNode> {
  const project = { projectId: await requireProjectId(props) };
  const queries = [
    trpc.knowledge.assets.infiniteQueryOptions(project, BY_ID),
    trpc.knowledge.coverage.queryOptions(project),
    trpc.knowledge.skills.queryOptions(project),
    trpc.library.topics.queryOptions(project),
  ];
  return (
    <Prefetched queries={queries}>
      <KnowledgeScreen />
    </Prefetched>
  );
}
