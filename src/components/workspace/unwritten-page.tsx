'use client';

import { PenLine } from 'lucide-react';
import type { ReactNode } from 'react';
import { EmptyState } from '@/components/shared/empty-state';
import { PageHeader } from '@/components/shared/page-header';
import type { Workspace } from '@/server/review/load-workspace';
import { LanguageSelect } from './language-select';
import { useWay } from './use-way';
import { WorkNotices } from './work-notices';

export function UnwrittenPage({ workspace }: { workspace: Workspace }): ReactNode {
  const { page, job } = workspace;
  return (
    <>
      <PageHeader title={page.title}>
        <LanguageSelect {...workspace} onChange={useWay(page.id).open} />
      </PageHeader>
      <WorkNotices page={page} job={job} />
      <EmptyState icon={PenLine} title="No text yet" description="It appears here once the model has written it." />
    </>
  );
}
