'use client';

import { useQuery } from '@tanstack/react-query';
import { type Outputs, useTRPC } from '@/components/api/trpc';
import { useProject } from '@/components/shell/use-project';

export type Topic = Outputs['library']['topics'][number];

/** The approved tree. */
export function useTopics(): Topic[] {
  return useQuery(useTRPC().library.topics.queryOptions({ projectId: useProject().id })).data ?? [];
}
