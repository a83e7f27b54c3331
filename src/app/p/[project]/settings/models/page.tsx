import type { ReactNode } from 'react';
import { ModelsScreen } from '@/components/models/models-screen';
import { Prefetched, type ProjectPageProps, requireProjectId, trpc } from '@/trpc/server';

export const metadata = { title: 'Models' };

export default async function ModelsPage(props: ProjectPageProps): Promise<ReactNode> {
  const projectId = await requireProjectId(props);
  return (
    <Prefetched queries={[trpc.models.get.queryOptions({ projectId })]}>
      <ModelsScreen />
    </Prefetched>
  );
}
