import { createLoader } from 'nuqs/server';
import type { ReactNode } from 'react';
import { JOB_FILTERS, JOBS_TAB, PERIOD } from '@/components/jobs/address';
import { JobsScreen } from '@/components/jobs/jobs-screen';
import { Prefetched, type ProjectPageProps, requireProjectId, trpc } from '@/trpc/server';

export const metadata = { title: 'Jobs' };

const load = createLoader({ ...JOB_FILTERS, tab: JOBS_TAB, period: PERIOD });

export default async function JobsPage(props: ProjectPageProps): Promise<ReactNode> {
  const projectId = await requireProjectId(props);
  const { tab, period, ...filters } = await load(props.searchParams);
  const shown =
    tab === 'statistics'
      ? trpc.jobs.statistics.queryOptions({ projectId, period })
      : trpc.jobs.list.queryOptions({ projectId, ...filters });
  return (
    <Prefetched queries={[trpc.jobs.queue.queryOptions({ projectId }), shown]}>
      <JobsScreen />
    </Prefetched>
  );
}
