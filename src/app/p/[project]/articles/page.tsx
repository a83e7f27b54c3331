import { createLoader } from 'nuqs/server';
import type { ReactNode } from 'react';
import { GRID_ADDRESS } from '@/components/articles/address';
import { ArticlesScreen } from '@/components/articles/articles-screen';
import { Prefetched, type ProjectPageProps, requireProjectId, trpc } from '@/trpc/server';

export const metadata = { title: 'Articles' };

const load = createLoader(GRID_ADDRESS);

export default async function ArticlesPage(props: ProjectPageProps): Promise<ReactNode> {
  const projectId = await requireProjectId(props);
  const grid = trpc.articles.grid.queryOptions({ projectId, ...(await load(props.searchParams)) });
  return (
    <Prefetched queries={[grid, trpc.articles.categories.queryOptions({ projectId })]}>
      <ArticlesScreen />
    </Prefetched>
  );
}
