'use client';

import { useQuery, useQueryClient } from '@tanstack/react-query';
import { useRouter } from 'next/navigation';
import { useQueryStates } from 'nuqs';
import { use } from 'react';
import { useTRPC } from '@/components/api/trpc';
import { QUEUE_FILTERS, withFilters } from '@/components/review/address';
import type { Ahead } from '@/components/review/use-approval';
import { useProject } from '@/components/shell/use-project';
import { ShowPageContext } from './use-page-id';
import { useWorkspace } from './use-workspace';

export interface Way {
  queueAddress: string;
  open: (pageId: number) => void;
  /** Opens the queue's next text, and says whether there is one. */
  openNext: () => Promise<boolean>;
  /** How to leave this page before its approval is answered. Undefined while no next text is known. */
  ahead: (title: string) => Ahead | undefined;
}

/** Where a person can go from a page. The queue's next text is kept loaded, and opens without a request. */
export function useWay(pageId: number): Way {
  const { review } = useTRPC();
  const { id: projectId, path } = useProject();
  const router = useRouter();
  const queryClient = useQueryClient();
  const showPage = use(ShowPageContext);
  const [filters] = useQueryStates(QUEUE_FILTERS);
  const next = useQuery(review.next.queryOptions({ projectId, pageId, ...filters }, { gcTime: 0 }));
  useWorkspace(next.data);

  const addressOf = (id: number): string => withFilters(`${path}/review/${id}`, filters);

  function open(id: number): void {
    showPage(id);
    window.history.pushState(null, '', addressOf(id));
    window.scrollTo(0, 0);
  }

  async function openNext(): Promise<boolean> {
    const id = next.data ?? (await next.refetch()).data;
    if (id) open(id);
    return !!id;
  }

  async function comeBack(): Promise<void> {
    // The next text may have kept this one loaded, as it was before the change that got the approval refused.
    await queryClient.refetchQueries(review.workspace.queryFilter({ projectId, pageId }));
    router.push(addressOf(pageId));
  }

  function ahead(title: string): Ahead | undefined {
    const id = next.data;
    return id ? { title, leave: () => open(id), comeBack: () => void comeBack() } : undefined;
  }

  return { queueAddress: withFilters(`${path}/review`, filters), open, openNext, ahead };
}
