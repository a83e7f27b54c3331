import type { ReactNode } from 'react';
import { LanguagesScreen } from '@/components/languages/languages-screen';
import { Prefetched, type ProjectPageProps, requireProjectId, trpc } from '@/trpc/server';

export const metadata = { title: 'Languages' };

export default async function LanguagesPage(props: ProjectPageProps): Promise<ReactNode> {
  return (
    <Prefetched queries={[trpc.languages.list.queryOptions({ projectId: await requireProjectId(props) })]}>
      <LanguagesScreen />
    </Prefetched>
  );
}
