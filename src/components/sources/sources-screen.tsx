'use client';

import { useQuery } from '@tanstack/react-query';
import { Plus, Rss } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTRPC } from '@/components/api/trpc';
import { EmptyState } from '@/components/shared/empty-state';
import { PageHeader } from '@/components/shared/page-header';
import { QueryBoundary } from '@/components/shared/query-boundary';
import { useDialog } from '@/components/shared/use-dialog';
import { Allowed } from '@/components/shell/allowed';
import { useProject } from '@/components/shell/use-project';
import { Button } from '@/components/ui/button';
import { AddSourceDialog } from './add-source-dialog';
import { CollectorDialog } from './collector-dialogs';
import { CrawlerDialog } from './crawler-dialog';
import { SourceNotices } from './source-notices';
import { SourceTable } from './source-table';

export function SourcesScreen(): ReactNode {
  const project = useProject();
  const query = useQuery(useTRPC().sources.list.queryOptions({ projectId: project.id }));
  const [dialog, setDialog] = useDialog(['source', 'collector', 'crawler']);
  const close = (): void => setDialog(null);
  return (
    <>
      <PageHeader title="Sources" description="The sites that fill the library, and your own sites to translate.">
        {project.permissions.includes('connections:manage') && (
          <Button variant="ghost" onClick={() => setDialog('crawler')}>
            Crawler settings
          </Button>
        )}
        <Allowed to="sources:manage">
          <Button variant="outline" onClick={() => setDialog('collector')}>
            Add a collector
          </Button>
          <Button onClick={() => setDialog('source')}>
            <Plus />
            Add a source
          </Button>
        </Allowed>
      </PageHeader>
      <SourceNotices />
      <QueryBoundary query={query}>
        {(sources) =>
          sources.length > 0 ? (
            <SourceTable sources={sources} />
          ) : (
            <EmptyState
              icon={Rss}
              title="No sources yet"
              description="Add the address of a site, a section, a feed or a sitemap. You will see what Forge reads from it before anything is saved."
            />
          )
        }
      </QueryBoundary>
      {dialog === 'source' && <AddSourceDialog onClose={close} />}
      {dialog === 'collector' && <CollectorDialog onClose={close} />}
      {dialog === 'crawler' && <CrawlerDialog onClose={close} />}
    </>
  );
}
