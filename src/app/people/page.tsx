import type { ReactNode } from 'react';
import { PeopleScreen } from '@/components/people/people-screen';
import { PlainShell } from '@/components/shell/plain-shell';
import { localPath } from '@/domain/local-path';
import { Prefetched, type ProjectPageProps, requirePermission, trpc } from '@/trpc/server';

export const metadata = { title: 'People' };

export default async function PeoplePage({ searchParams }: Pick<ProjectPageProps, 'searchParams'>): Promise<ReactNode> {
  return (
    <PlainShell personName={(await requirePermission('people:manage')).name}>
      <Prefetched queries={[trpc.people.list.queryOptions(), trpc.projects.list.queryOptions()]}>
        <PeopleScreen back={localPath((await searchParams).next)} />
      </Prefetched>
    </PlainShell>
  );
}
