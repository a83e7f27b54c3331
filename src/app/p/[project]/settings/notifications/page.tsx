import type { ReactNode } from 'react';
import { NotificationsScreen } from '@/components/notifications/notifications-screen';
import { Prefetched, type ProjectPageProps, requireProjectId, trpc } from '@/trpc/server';

export const metadata = { title: 'Notifications' };

export default async function NotificationsPage(props: ProjectPageProps): Promise<ReactNode> {
  const projectId = await requireProjectId(props);
  return (
    <Prefetched queries={[trpc.notifications.list.queryOptions({ projectId })]}>
      <NotificationsScreen />
    </Prefetched>
  );
}
