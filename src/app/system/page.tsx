import { createLoader, type SearchParams } from 'nuqs/server';
import type { ReactNode } from 'react';
import { PlainShell } from '@/components/shell/plain-shell';
import { SPAN } from '@/components/system/address';
import { SystemScreen } from '@/components/system/system-screen';
import { localPath } from '@/domain/local-path';
import { Prefetched, requirePermission, trpc } from '@/trpc/server';

export const metadata = { title: 'System' };

export default async function SystemPage(props: { searchParams: Promise<SearchParams> }): Promise<ReactNode> {
  const { name } = await requirePermission('system:manage');
  const address = await props.searchParams;
  return (
    <PlainShell personName={name}>
      <Prefetched
        queries={[
          trpc.system.status.queryOptions(),
          trpc.system.history.queryOptions(createLoader({ span: SPAN })(address)),
        ]}
      >
        <SystemScreen back={localPath(address.next)} />
      </Prefetched>
    </PlainShell>
  );
}
