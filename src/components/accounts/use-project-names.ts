'use client';

import { useQuery } from '@tanstack/react-query';
import { useTRPC } from '@/components/api/trpc';

export function useProjectNames(): Map<number | null, string> {
  const { data } = useQuery(useTRPC().projects.list.queryOptions());
  return new Map(data?.map(({ id, name }) => [id, name]));
}
