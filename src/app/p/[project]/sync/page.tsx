import { createLoader } from 'nuqs/server';
import type { ReactNode } from 'react';
import { HISTORY_ADDRESS } from '@/components/sync/address';
import { SyncScreen } from '@/components/sync/sync-screen';
import { Prefetched, type ProjectPageProps, requireProjectId, trpc } from '@/trpc/server';

export const metadata = { title: 'Sync' };

const load = createLoader(HISTORY_ADDRESS);

export default async function SyncPage(props: ProjectPageProps): Promise<ReactNode> {
  const projectId = await requireProjectId(props);
  const { before } = await load(props.searchParams);
  const queries = [
    trpc.sync.connections.queryOptions({ projectId }),
    trpc.sync.history.queryOptions({ projectId, before }),
  ];
  return (
    <Prefetched queries={queries}>
      <SyncScreen />
    </Prefetched>
  );
}
