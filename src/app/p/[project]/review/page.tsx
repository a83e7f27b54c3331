import { createLoader } from 'nuqs/server';
import type { ReactNode } from 'react';
import { QUEUE_ADDRESS } from '@/components/review/address';
import { QueueScreen } from '@/components/review/queue-screen';
import { Prefetched, type ProjectPageProps, requireProjectId, trpc } from '@/trpc/server';

export const metadata = { title: 'Review' };

const load = createLoader(QUEUE_ADDRESS);

export default async function ReviewPage(props: ProjectPageProps): Promise<ReactNode> {
  const projectId = await requireProjectId(props);
  const queries = [
    trpc.review.queue.queryOptions({ projectId, ...(await load(props.searchParams)) }),
    trpc.review.people.queryOptions({ projectId }),
    trpc.articles.categories.queryOptions({ projectId }),
  ];
  return (
    <Prefetched queries={queries}>
      <QueueScreen />
    </Prefetched>
  );
}
