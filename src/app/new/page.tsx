import type { ReactNode } from 'react';
import { NewProjectScreen } from '@/components/new-project/new-project-screen';
import { SignedInAs } from '@/components/shell/person';
import { PlainShell } from '@/components/shell/plain-shell';
import { Prefetched, requirePermission, trpc } from '@/trpc/server';

export const metadata = { title: 'New project' };

export default async function NewProjectPage(): Promise<ReactNode> {
  const { id, name } = await requirePermission('projects:manage');
  return (
    <PlainShell personName={name}>
      <Prefetched queries={[trpc.projects.hasRealModel.queryOptions()]}>
        <SignedInAs id={id}>
          <NewProjectScreen />
        </SignedInAs>
      </Prefetched>
    </PlainShell>
  );
}
