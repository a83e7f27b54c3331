'use client';

import { useQuery } from '@tanstack/react-query';
import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { type Outputs, useTRPC } from '@/components/api/trpc';
import { WorkerTable } from '@/components/jobs/worker-table';
import { ErrorAlert } from '@/components/shared/error-alert';
import { PageHeader } from '@/components/shared/page-header';
import { QueryBoundary } from '@/components/shared/query-boundary';
import { Section } from '@/components/shared/section';
import { Stat, StatRow } from '@/components/shared/stat';
import { BackButton } from '@/components/shell/way-back';
import { Alert } from '@/components/ui/alert';
import { describeBytes } from '@/domain/machines';
import { diskWarnings, queueWarnings } from '@/domain/system-warnings';
import { Machines } from './machines';
import { ProviderTable } from './provider-table';

function Status({ status }: { status: Outputs['system']['status'] }): ReactNode {
  const { queue, workers, providers, machines, database } = status;
  return (
    <>
      {[...queueWarnings(status), ...diskWarnings(machines)].map((warning) => (
        <Alert key={warning} variant="warning" className="wrap-anywhere">
          <TriangleAlert />
          {warning}
        </Alert>
      ))}
      <StatRow>
        <Stat label="Running jobs" value={queue.running} />
        <Stat label="Waiting jobs" value={queue.pending} />
        <Stat label="Blocked jobs" value={queue.blocked} />
        <Stat label="Database" value={describeBytes(database.bytes)} hint={`PostgreSQL ${database.version}`} />
      </StatRow>
      {workers.length > 0 && (
        <Section title="Workers">
          <WorkerTable workers={workers} />
        </Section>
      )}
      <ProviderTable providers={providers} />
      <Machines live={machines} />
    </>
  );
}

export function SystemScreen(): ReactNode {
  // Workers come and go, and machines fill up, with no event.
  const status = useQuery(
    useTRPC().system.status.queryOptions(undefined, { refetchInterval: 5000, meta: { live: false } }),
  );
  return (
    <>
      <PageHeader title="System" description="The workers, providers and machines that all projects share.">
        <BackButton />
      </PageHeader>
      {status.data && <ErrorAlert error={status.error}>The figures below are the last that came.</ErrorAlert>}
      <QueryBoundary query={status}>{(data) => <Status status={data} />}</QueryBoundary>
    </>
  );
}
