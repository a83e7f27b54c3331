import type { ReactNode } from 'react';
import { AnalysisSection } from '@/components/context/analysis-section';
import { DeeplSection } from '@/components/context/deepl-section';
import { PageHeader } from '@/components/shared/page-header';
import { Prefetched, type ProjectPageProps, requireProjectId, trpc } from '@/trpc/server';

export const metadata = { title: 'DeepL and context' };

export default async function ContextPage(props: ProjectPageProps): Promise<ReactNode> {
  const input = { projectId: await requireProjectId(props) };
  return (
    <Prefetched queries={[trpc.engines.deepl.queryOptions(input), trpc.engines.analysis.queryOptions(input)]}>
      <PageHeader title="DeepL and context" />
      <AnalysisSection />
      <DeeplSection />
    </Prefetched>
  );
}
