'use client';

import { useSuspenseQuery } from '@tanstack/react-query';
import { useParams } from 'next/navigation';
import { type Outputs, useTRPC } from '@/components/api/trpc';

export type CurrentProject = Outputs['projects']['bySlug'];

/** The project in the address. Links start with its `path`, as in `${project.path}/review`. */
export function useProject(): CurrentProject {
  const { project: slug } = useParams<{ project: string }>();
  return useSuspenseQuery(useTRPC().projects.bySlug.queryOptions({ slug })).data;
}

/** The project's languages but its source. */
export function useMarkets(): CurrentProject['languages'] {
  return useProject().languages.filter(({ isSource }) => !isSource);
}
