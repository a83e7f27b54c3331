'use client';

import { useQuery } from '@tanstack/react-query';
import { useQueryStates } from 'nuqs';
import { useTRPC } from '@/components/api/trpc';
import { QUEUE_FILTERS, withFilters } from '@/components/review/address';
import { useProject } from '@/components/shell/use-project';

export interface Way {
  queueAddress: string;
  open: (pageId: number) => void;
  /** Opens the queue's next text, and says whether there is one. */
  openNext: () => Promise<boolean>;
}

/** Where a person can go from a page. The queue's next text is kept loaded, and opens without a request. */
export function useWay(pageId: number): Way {
  const { review } = useTRPC();
  const { id: projectId, path } = useProject();
  const [filters] = useQueryStates(QUEUE_FILTERS);
  const next = useQuery(review.next.queryOptions({ projectId, pageId, ...filters }, { gcTime: 0 }));
  useQuery(review.workspace.queryOptions({ projectId, pageId: next.data ?? 0 }, { enabled: !!next.data }));

  function open(id: number): void {
    window.history.pushState(null, '', withFilters(`${path}/review/${id}`, filters));
    window.scrollTo(0, 0);
  }

  async function openNext(): Promise<boolean> {
    const id = next.data ?? (await next.refetch()).data;
    if (id) open(id);
    return !!id;
  }

  return { queueAddress: withFilters(`${path}/review`, filters), open, openNext };
}
