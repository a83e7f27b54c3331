'use client';

import { useQuery } from '@tanstack/react-query';
import { type Outputs, useTRPC } from '@/components/api/trpc';
import { useProject } from '@/components/shell/use-project';

export type Topic = Outputs['library']['topics'][number];

/** The approved tree, and its categories as the options of a `Choice`. */
export function useTopics(): { topics: Topic[]; choices: { options: string[]; nameOf: (id: string) => string } } {
  const { data: topics = [] } = useQuery(useTRPC().library.topics.queryOptions({ projectId: useProject().id }));
  const names = new Map(topics.map(({ id, level, name }) => [String(id), '\u2003'.repeat(level - 1) + name]));
  return { topics, choices: { options: [...names.keys()], nameOf: (id) => names.get(id)! } };
}
