import type { ReactNode } from 'react';
import { ProvidersScreen } from '@/components/providers/providers-screen';
import { PlainShell } from '@/components/shell/plain-shell';
import { Prefetched, requirePermission, trpc } from '@/trpc/server';

export const metadata = { title: 'Providers' };

export default async function ProvidersPage(): Promise<ReactNode> {
  return (
    <PlainShell personName={(await requirePermission('connections:manage')).name}>
      <Prefetched queries={[trpc.providers.list.queryOptions(), trpc.providers.prices.queryOptions()]}>
        <ProvidersScreen />
      </Prefetched>
    </PlainShell>
  );
}
