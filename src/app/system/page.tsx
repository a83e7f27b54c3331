import { createLoader } from 'nuqs/server';
import type { ReactNode } from 'react';
import { PlainShell } from '@/components/shell/plain-shell';
import { SPAN } from '@/components/system/address';
import { SystemScreen } from '@/components/system/system-screen';
import { type PageProps, Prefetched, requirePermission, trpc } from '@/trpc/server';

export const metadata = { title: 'System' };

export default async function SystemPage(props: PageProps): Promise<ReactNode> {
  const { name } = await requirePermission('system:manage');
  const span = await createLoader({ span: SPAN })(props.searchParams);
  return (
    <PlainShell personName={name}>
      <Prefetched queries={[trpc.system.status.queryOptions(), trpc.system.history.queryOptions(span)]}>
        <SystemScreen />
      </Prefetched>
    </PlainShell>
  );
}
