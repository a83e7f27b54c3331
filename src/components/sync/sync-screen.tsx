'use client';

import { useQuery } from '@tanstack/react-query';
import { Plus, RefreshCw, TriangleAlert } from 'lucide-react';
import Link from 'next/link';
import { type ReactNode, useState } from 'react';
import { useTRPC } from '@/components/api/trpc';
import { EmptyState } from '@/components/shared/empty-state';
import { PageHeader } from '@/components/shared/page-header';
import { QueryBoundary } from '@/components/shared/query-boundary';
import { Allowed } from '@/components/shell/allowed';
import { useProject } from '@/components/shell/use-project';
import { Alert } from '@/components/ui/alert';
import { Button } from '@/components/ui/button';
import { counted } from '@/domain/format';
import type { ConnectionKind } from '@/domain/sync/connections';
import { ConnectDialog } from './connect-dialog';
import { ConnectionCard } from './connection-card';
import { KIND_NAMES, KINDS } from './kinds';
import { SyncHistory } from './sync-history';

export function SyncScreen(): ReactNode {
  const project = useProject();
  const query = useQuery(useTRPC().sync.connections.queryOptions({ projectId: project.id }));
  const [connecting, setConnecting] = useState<ConnectionKind>();
  const hasRepository = query.data?.connections.some(({ settings }) => settings.kind === 'git');

  return (
    <>
      <PageHeader title="Sync" description="Where your content comes from, and where approved text goes.">
        <Allowed to="connections:manage">
          {KIND_NAMES.filter((kind) => kind !== 'git' || !hasRepository).map((kind) => (
            <Button key={kind} variant="outline" onClick={() => setConnecting(kind)}>
              <Plus />
              {KINDS[kind].name}
            </Button>
          ))}
        </Allowed>
      </PageHeader>
      <QueryBoundary query={query}>
        {({ connections, conflicts }) => (
          <>
            {conflicts > 0 && hasRepository && (
              <Alert variant="warning">
                <TriangleAlert />
                Both texts are kept until a person chooses.{' '}
                <Link className="link" href={`${project.path}/review?reason=conflict`}>
                  Settle the conflicts in {counted(conflicts, 'page')}
                </Link>
              </Alert>
            )}
            {connections.length === 0 && (
              <EmptyState
                icon={RefreshCw}
                title="Nothing is connected"
                description="An administrator can connect a repository to translate the files in it, or a bucket or a WordPress site to deliver what is approved."
              />
            )}
            <ul aria-label="Connections" className="grid items-start gap-3 empty:hidden xl:grid-cols-2">
              {connections.map((connection) => (
                <li key={connection.id} className="min-w-0">
                  <ConnectionCard connection={connection} />
                </li>
              ))}
            </ul>
          </>
        )}
      </QueryBoundary>
      <SyncHistory />
      {connecting && <ConnectDialog kind={connecting} onClose={() => setConnecting(undefined)} />}
    </>
  );
}
