import type { ReactNode } from 'react';
import { PeopleScreen } from '@/components/people/people-screen';
import { PlainShell } from '@/components/shell/plain-shell';
import { Prefetched, requirePermission, trpc } from '@/trpc/server';

export const metadata = { title: 'People' };

export default async function PeoplePage(): Promise<ReactNode> {
  return (
    <PlainShell personName={(await requirePermission('people:manage')).name}>
      <Prefetched queries={[trpc.people.list.queryOptions(), trpc.projects.list.queryOptions()]}>
        <PeopleScreen />
      </Prefetched>
    </PlainShell>
  );
}
