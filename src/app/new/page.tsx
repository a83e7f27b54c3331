import type { ReactNode } from 'react';
import { NewProjectScreen } from '@/components/new-project/new-project-screen';
import { PlainShell } from '@/components/shell/plain-shell';
import { Prefetched, requirePermission, trpc } from '@/trpc/server';

export const metadata = { title: 'New project' };

export default async function NewProjectPage(): Promise<ReactNode> {
  return (
    <PlainShell personName={(await requirePermission('projects:manage')).name}>
      <Prefetched queries={[trpc.projects.hasRealModel.queryOptions()]}>
        <NewProjectScreen />
      </Prefetched>
    </PlainShell>
  );
}
