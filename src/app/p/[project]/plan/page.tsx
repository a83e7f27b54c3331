import { createLoader } from 'nuqs/server';
import type { ReactNode } from 'react';
import { BRANCH } from '@/components/plan/address';
import { PlanScreen } from '@/components/plan/plan-screen';
import { Prefetched, type ProjectPageProps, requireProjectId, trpc } from '@/trpc/server';

export const metadata = { title: 'Plan' };

export default async function PlanPage(props: ProjectPageProps): Promise<ReactNode> {
  const projectId = await requireProjectId(props);
  const branch = await createLoader(BRANCH)(props.searchParams);
  return (
    <Prefetched queries={[trpc.plan.columns.queryOptions({ projectId, ...branch })]}>
      <PlanScreen />
    </Prefetched>
  );
}
