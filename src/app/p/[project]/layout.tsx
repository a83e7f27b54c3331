import type { ReactNode } from 'react';
import { SignedInAs } from '@/components/shell/person';
import { ProjectShell } from '@/components/shell/project-shell';
import { Prefetched, type ProjectPageProps, requirePerson, requireProjectId, trpc } from '@/trpc/server';

export default async function ProjectLayout(
  props: Pick<ProjectPageProps, 'params'> & { children: ReactNode },
): Promise<ReactNode> {
  await requireProjectId(props);
  const { id, name } = await requirePerson();
  return (
    <Prefetched queries={[trpc.projects.bySlug.queryOptions({ slug: (await props.params).project })]}>
      <SignedInAs id={id}>
        <ProjectShell personName={name}>{props.children}</ProjectShell>
      </SignedInAs>
    </Prefetched>
  );
}
