import type { ReactNode } from 'react';
import { ProjectShell } from '@/components/shell/project-shell';
import { Prefetched, type ProjectPageProps, requirePerson, requireProjectId, trpc } from '@/trpc/server';

export default async function ProjectLayout(
  props: Pick<ProjectPageProps, 'params'> & { children: ReactNode },
): Promise<ReactNode> {
  await requireProjectId(props);
  return (
    <Prefetched queries={[trpc.projects.bySlug.queryOptions({ slug: (await props.params).project })]}>
      <ProjectShell personName={(await requirePerson()).name}>{props.children}</ProjectShell>
    </Prefetched>
  );
}
