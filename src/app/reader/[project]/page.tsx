import { createLoader } from 'nuqs/server';
import type { ReactNode } from 'react';
import { BY_CURSOR } from '@/components/library/address';
import { FEED } from '@/components/reader/address';
import { ReaderScreen } from '@/components/reader/reader-screen';
import { Prefetched, type ProjectPageProps, requireProjectId, trpc } from '@/trpc/server';

const load = createLoader(FEED);

export default async function ReaderPage(props: ProjectPageProps): Promise<ReactNode> {
  const projectId = await requireProjectId(props);
  const { unread, ...shown } = await load(props.searchParams);
  const queries = [
    trpc.projects.bySlug.queryOptions({ slug: (await props.params).project }),
    trpc.reader.channels.queryOptions({ projectId }),
    trpc.library.search.infiniteQueryOptions({ projectId, ...shown, only: unread ? 'unread' : 'followed' }, BY_CURSOR),
  ];
  return (
    <Prefetched queries={queries}>
      <ReaderScreen />
    </Prefetched>
  );
}
