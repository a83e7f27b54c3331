import type { ReactNode } from 'react';
import { RECENT_LINES } from '@/components/activity/address';
import { OverviewScreen } from '@/components/overview/overview-screen';
import { Prefetched, type ProjectPageProps, requireProjectId, trpc } from '@/trpc/server';

export const metadata = { title: 'Overview' };

export default async function OverviewPage(props: ProjectPageProps): Promise<ReactNode> {
  const input = { projectId: await requireProjectId(props) };
  return (
    <Prefetched
      queries={[
        trpc.projects.overview.queryOptions(input),
        trpc.projects.throughput.queryOptions(input),
        trpc.projects.activity.queryOptions({ ...input, ...RECENT_LINES }),
        trpc.spending.budgets.queryOptions(input),
        trpc.jobs.queue.queryOptions(input),
      ]}
    >
      <OverviewScreen />
    </Prefetched>
  );
}
