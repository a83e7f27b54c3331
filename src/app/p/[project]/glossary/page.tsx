import type { ReactNode } from 'react';
import { GlossaryScreen } from '@/components/glossary/glossary-screen';
import { Prefetched, type ProjectPageProps, requireProjectId, trpc } from '@/trpc/server';

export const metadata = { title: 'Glossary' };

export default async function GlossaryPage(props: ProjectPageProps): Promise<ReactNode> {
  const projectId = await requireProjectId(props);
  return (
    <Prefetched queries={[trpc.glossary.list.queryOptions({ projectId })]}>
      <GlossaryScreen />
    </Prefetched>
  );
}
