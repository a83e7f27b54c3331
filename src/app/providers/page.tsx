import type { ReactNode } from 'react';
import { ProvidersScreen } from '@/components/providers/providers-screen';
import { localPath } from '@/domain/local-path';
import { Prefetched, requirePerson, trpc } from '@/trpc/server';

export const metadata = { title: 'Providers' };

export default async function ProvidersPage({
  searchParams,
}: {
  searchParams: Promise<{ next?: unknown }>;
}): Promise<ReactNode> {
  await requirePerson();
  const { next } = await searchParams;
  return (
    <Prefetched queries={[trpc.providers.list.queryOptions(), trpc.providers.prices.queryOptions()]}>
      <ProvidersScreen next={next === undefined ? undefined : localPath(next)} />
    </Prefetched>
  );
}
