'use client';

import { useQuery } from '@tanstack/react-query';
import { ExternalLink } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTRPC } from '@/components/api/trpc';
import { QueueNotices } from '@/components/jobs/queue-notices';
import { countJobs, useQueue } from '@/components/jobs/use-queue';
import { PageHeader } from '@/components/shared/page-header';
import { QueryBoundary } from '@/components/shared/query-boundary';
import { Stat, StatRow } from '@/components/shared/stat';
import { useProject } from '@/components/shell/use-project';
import { SourceNotices } from '@/components/sources/source-notices';
import { Button } from '@/components/ui/button';
import { counted } from '@/domain/format';
import type { Overview } from '@/server/status/overview';
import { LanguageProgress } from './language-progress';
import { NeedsYou } from './needs-you';
import { RecentActivity } from './recent-activity';

export function OverviewScreen(): ReactNode {
  const project = useProject();
  const query = useQuery(useTRPC().projects.overview.queryOptions({ projectId: project.id }));
  const site = query.data?.site;

  return (
    <>
      <PageHeader title={project.name} description={counted(project.languages.length, 'language')}>
        {site?.hasRelease && (
          <>
            {site.url !== site.previewUrl && <SiteLink href={site.previewUrl} label="Preview" />}
            <SiteLink href={site.url} label="Open the site" />
          </>
        )}
      </PageHeader>
      <QueueNotices />
      <SourceNotices />
      <QueryBoundary query={query}>
        {(overview) => (
          <>
            <Figures overview={overview} />
            <div className="grid gap-x-8 gap-y-6 lg:grid-cols-[2fr_1fr]">
              <div className="grid min-w-0 content-start gap-6">
                <NeedsYou overview={overview} />
                <LanguageProgress overview={overview} />
              </div>
              <RecentActivity />
            </div>
          </>
        )}
      </QueryBoundary>
    </>
  );
}

function SiteLink({ href, label }: { href: string; label: string }): ReactNode {
  return (
    <Button asChild variant="outline">
      <a href={href} target="_blank" rel="noreferrer">
        {label}
        <ExternalLink className="size-3.5" />
      </a>
    </Button>
  );
}

function Figures({ overview: { articles, languages, site } }: { overview: Overview }): ReactNode {
  const queue = useQueue().data;
  const total = (field: 'approved' | 'skipped'): number =>
    languages.reduce((sum, language) => sum + language[field], 0);
  const planned = articles * languages.length - total('skipped');
  return (
    <StatRow>
      <Stat label="Articles" value={articles} hint="with an approved title" />
      <Stat label="Approved pages" value={total('approved')} hint={`of ${planned.toLocaleString('en')} planned`} />
      <Stat
        label="Live pages"
        value={site.livePages}
        hint={`${site.scheduledPages.toLocaleString('en')} more scheduled`}
      />
      <Stat
        label="Running jobs"
        value={queue ? countJobs(queue, 'running') : '–'}
        hint={queue && `${countJobs(queue, 'waiting').toLocaleString('en')} waiting`}
      />
    </StatRow>
  );
}
