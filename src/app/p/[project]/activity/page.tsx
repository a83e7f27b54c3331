import { createLoader } from 'nuqs/server';
import type { ReactNode } from 'react';
import { ActivityScreen } from '@/components/activity/activity-screen';
import { ACTIVITY_ADDRESS } from '@/components/activity/address';
import { Prefetched, type ProjectPageProps, requireProjectId, trpc } from '@/trpc/server';

export const metadata = { title: 'Activity' };

const load = createLoader(ACTIVITY_ADDRESS);

export default async function ActivityPage(props: ProjectPageProps): Promise<ReactNode> {
  const projectId = await requireProjectId(props);
  const lines = trpc.projects.activity.queryOptions({ projectId, ...(await load(props.searchParams)) });
  return (
    <Prefetched queries={[lines, trpc.projects.actors.queryOptions({ projectId })]}>
      <ActivityScreen />
    </Prefetched>
  );
}
