import type { ReactNode } from 'react';
import { ExportSection } from '@/components/files/export-section';
import { KeywordSection } from '@/components/files/keyword-section';
import { XliffSection } from '@/components/files/xliff-section';
import { PageHeader } from '@/components/shared/page-header';
import { Prefetched, type ProjectPageProps, requireProjectId, trpc } from '@/trpc/server';

export const metadata = { title: 'Import and export' };

export default async function FilesPage(props: ProjectPageProps): Promise<ReactNode> {
  const projectId = await requireProjectId(props);
  return (
    <Prefetched queries={[trpc.files.keywords.queryOptions({ projectId })]}>
      <PageHeader title="Import and export" description="A file is imported whole or not at all, up to 20 MB." />
      <XliffSection />
      <ExportSection />
      <KeywordSection />
    </Prefetched>
  );
}
