'use client';

import { skipToken, useQuery } from '@tanstack/react-query';
import { Search } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTRPC } from '@/components/api/trpc';
import { IconButton } from '@/components/shared/icon-button';
import type { CurrentProject } from '@/components/shell/use-project';
import { useProjectCameFrom } from '@/components/shell/way-back';
import { usePalette } from './use-palette';

/** The palette on a screen outside any project. It searches the project that the person came from, or else the newest. */
export function OutsidePalette(): ReactNode {
  const { projects } = useTRPC();
  const from = useProjectCameFrom();
  const { data: list = [] } = useQuery(projects.list.queryOptions());
  const slug = (list.find((project) => project.slug === from) ?? list[0])?.slug;
  const { data: project } = useQuery(projects.bySlug.queryOptions(slug ? { slug } : skipToken));
  return project && <Opener project={project} />;
}

function Opener({ project }: { project: CurrentProject }): ReactNode {
  const palette = usePalette(project);
  return (
    <>
      <IconButton label="Search or go to" className="ml-auto" onClick={palette.open}>
        <Search />
      </IconButton>
      {palette.dialog}
    </>
  );
}
