import { createLoader } from 'nuqs/server';
import type { ReactNode } from 'react';
import { QUALITY_FILTERS } from '@/components/quality/address';
import { QualityScreen } from '@/components/quality/quality-screen';
import { Prefetched, type ProjectPageProps, requireProjectId, trpc } from '@/trpc/server';

export const metadata = { title: 'Quality' };

const load = createLoader(QUALITY_FILTERS);

export default async function QualityPage(props: ProjectPageProps): Promise<ReactNode> {
  const projectId = await requireProjectId(props);
  const filters = await load(props.searchParams);
  return (
    <Prefetched
      queries={[
        trpc.quality.statistics.queryOptions({ projectId, ...filters }),
        trpc.quality.judge.queryOptions({ projectId }),
      ]}
    >
      <QualityScreen />
    </Prefetched>
  );
}
