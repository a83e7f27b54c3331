'use client';

import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTRPC } from '@/components/api/trpc';
import { QueueNotices } from '@/components/jobs/queue-notices';
import { SiteButtons } from '@/components/publishing/site-buttons';
import { PageHeader } from '@/components/shared/page-header';
import { QueryBoundary } from '@/components/shared/query-boundary';
import { useProject } from '@/components/shell/use-project';
import { SourceNotices } from '@/components/sources/source-notices';
import { counted } from '@/domain/format';
import { Funnel } from './funnel';
import { HeatMap } from './heat-map';
import { NeedsYou } from './needs-you';
import { Pace } from './pace';
import { RecentActivity } from './recent-activity';

export function OverviewScreen(): ReactNode {
  const project = useProject();
  const query = useQuery(useTRPC().projects.overview.queryOptions({ projectId: project.id }));
  const site = query.data?.site;

  return (
    <>
      <PageHeader title={project.name} description={counted(project.languages.length, 'language')}>
        {site?.hasRelease && <SiteButtons {...site} />}
      </PageHeader>
      <QueueNotices />
      <SourceNotices />
      <QueryBoundary query={query}>
        {(overview) => (
          <div className="grid grid-cols-1 gap-6 lg:grid-cols-[minmax(0,5fr)_minmax(0,3fr)]">
            <NeedsYou overview={overview} />
            <div className="max-lg:order-last">
              <RecentActivity />
            </div>
            <Funnel overview={overview} />
            <Pace overview={overview} />
            <div className="col-span-full empty:hidden">
              <HeatMap overview={overview} />
            </div>
          </div>
        )}
      </QueryBoundary>
    </>
  );
}
