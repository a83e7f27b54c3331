import { createLoader } from 'nuqs/server';
import type { ReactNode } from 'react';
import { SPENDING_ADDRESS } from '@/components/spending/address';
import { SpendingScreen } from '@/components/spending/spending-screen';
import { Prefetched, type ProjectPageProps, requireProjectId, trpc } from '@/trpc/server';

export const metadata = { title: 'Spending' };

export default async function SpendingPage(props: ProjectPageProps): Promise<ReactNode> {
  const projectId = await requireProjectId(props);
  const view = await createLoader(SPENDING_ADDRESS)(props.searchParams);
  return (
    <Prefetched queries={[trpc.spending.report.queryOptions({ projectId, ...view })]}>
      <SpendingScreen />
    </Prefetched>
  );
}
