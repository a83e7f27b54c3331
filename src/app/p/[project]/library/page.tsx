import { createLoader } from 'nuqs/server';
import type { ReactNode } from 'react';
import { BY_CURSOR, DOCUMENT_FILTERS } from '@/components/library/address';
import { LibraryScreen } from '@/components/library/library-screen';
import { Prefetched, type ProjectPageProps, requireProjectId, trpc } from '@/trpc/server';

export const metadata = { title: 'Library' };

const load = createLoader(DOCUMENT_FILTERS);

export default async function LibraryPage(props: ProjectPageProps): Promise<ReactNode> {
  const project = { projectId: await requireProjectId(props) };
  const queries = [
    trpc.library.search.infiniteQueryOptions({ ...project, ...(await load(props.searchParams)) }, BY_CURSOR),
    trpc.library.topics.queryOptions(project),
    trpc.library.sources.queryOptions(project),
    trpc.sources.notices.queryOptions(project),
  ];
  return (
    <Prefetched queries={queries}>
      <LibraryScreen />
    </Prefetched>
  );
}
