'use client';

import { useMutation } from '@tanstack/react-query';
import { Pause, Play } from 'lucide-react';
import dynamic from 'next/dynamic';
import { useQueryState } from 'nuqs';
import type { ReactNode } from 'react';
import { useTRPC } from '@/components/api/trpc';
import { PageHeader } from '@/components/shared/page-header';
import { QueryBoundary } from '@/components/shared/query-boundary';
import { Stat, StatRow } from '@/components/shared/stat';
import { useProject } from '@/components/shell/use-project';
import { Button } from '@/components/ui/button';
import { Tabs, TabsContent, TabsList, TabsTrigger } from '@/components/ui/tabs';
import { JOBS_TAB } from './address';
import { JobList } from './job-list';
import { Obstacles } from './obstacles';
import { QueueNotices } from './queue-notices';
import { countJobs, useQueue } from './use-queue';
import { WorkerTable } from './worker-table';

// Recharts is large, and only this tab needs it.
const Statistics = dynamic(async () => (await import('./statistics')).Statistics);

export function JobsScreen(): ReactNode {
  const [tab, setTab] = useQueryState('tab', JOBS_TAB);
  const query = useQueue();
  const setPaused = useMutation(useTRPC().jobs.setPaused.mutationOptions());
  const mayPause = useProject().permissions.includes('system:manage');
  const paused = query.data?.paused;

  return (
    <>
      <PageHeader title="Jobs" description="What the workers are doing, and what stands in their way.">
        {mayPause && (
          <Button variant={paused ? 'default' : 'outline'} onClick={() => setPaused.mutate({ paused: !paused })}>
            {paused ? <Play /> : <Pause />}
            {paused ? 'Resume the queue' : 'Pause the queue'}
          </Button>
        )}
      </PageHeader>
      <QueueNotices />
      <QueryBoundary query={query}>
        {(queue) => (
          <>
            <StatRow>
              <Stat label="Running" value={countJobs(queue, 'running')} />
              <Stat label="Waiting" value={countJobs(queue, 'waiting')} />
              <Stat label="Blocked" value={countJobs(queue, 'blocked')} />
              <Stat label="Workers" value={queue.workers.length} />
            </StatRow>
            <Obstacles queue={queue} />
            <Tabs value={tab} onValueChange={(value) => void setTab(JOBS_TAB.parse(value))}>
              <TabsList>
                <TabsTrigger value="jobs">Jobs</TabsTrigger>
                <TabsTrigger value="statistics">Statistics</TabsTrigger>
                <TabsTrigger value="workers">Workers</TabsTrigger>
              </TabsList>
              <TabsContent value="jobs">
                <JobList />
              </TabsContent>
              <TabsContent value="statistics">
                <Statistics depths={queue.stages} />
              </TabsContent>
              <TabsContent value="workers">
                <WorkerTable workers={queue.workers} />
              </TabsContent>
            </Tabs>
          </>
        )}
      </QueryBoundary>
    </>
  );
}
