import type { ReactNode } from 'react';
import { PublishingScreen } from '@/components/publishing/publishing-screen';
import { Prefetched, type ProjectPageProps, requireProjectId, trpc } from '@/trpc/server';

export const metadata = { title: 'Publishing' };

export default async function PublishingPage(props: ProjectPageProps): Promise<ReactNode> {
  const projectId = await requireProjectId(props);
  const { tab } = await props.searchParams;
  const shown =
    tab === 'calendar' || tab === 'waves'
      ? trpc.publishing.calendar.queryOptions({ projectId })
      : trpc.publishing.releases.queryOptions({ projectId, before: null });
  return (
    <Prefetched queries={[trpc.publishing.status.queryOptions({ projectId }), shown]}>
      <PublishingScreen />
    </Prefetched>
  );
}
