import type { ReactNode } from 'react';
import { LinksScreen } from '@/components/links/links-screen';
import { Prefetched, type ProjectPageProps, requireProjectId, trpc } from '@/trpc/server';

export const metadata = { title: 'Links' };

export default async function LinksPage(props: ProjectPageProps): Promise<ReactNode> {
  const projectId = await requireProjectId(props);
  return (
    <Prefetched queries={[trpc.links.report.queryOptions({ projectId })]}>
      <LinksScreen />
    </Prefetched>
  );
}
