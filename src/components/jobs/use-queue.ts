import { useQuery } from '@tanstack/react-query';
import { type Outputs, useTRPC } from '@/components/api/trpc';
import type { Loadable } from '@/components/shared/query-boundary';
import { useProject } from '@/components/shell/use-project';

export type Queue = Outputs['jobs']['queue'];

/** Claims and heartbeats write no event, so what shows them also polls. */
export const POLLED = { refetchInterval: 3000 };

export function useQueue(): Loadable<Queue> {
  return useQuery(useTRPC().jobs.queue.queryOptions({ projectId: useProject().id }, POLLED));
}

export function countJobs({ stages }: Queue, state: 'waiting' | 'running' | 'blocked'): number {
  return stages.reduce((sum, stage) => sum + stage[state], 0);
}
