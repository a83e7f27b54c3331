import { createLoader, parseAsInteger } from 'nuqs/server';
import type { ReactNode } from 'react';
import { TitlesScreen } from '@/components/titles/titles-screen';
import { Prefetched, type ProjectPageProps, requireProjectId, trpc } from '@/trpc/server';

export const metadata = { title: 'Titles' };

export default async function TitlesPage(props: ProjectPageProps): Promise<ReactNode> {
  const projectId = await requireProjectId(props);
  const { category } = await createLoader({ category: parseAsInteger })(props.searchParams);
  return (
    <Prefetched queries={[trpc.titles.batches.queryOptions({ projectId, categoryId: category })]}>
      <TitlesScreen />
    </Prefetched>
  );
}
