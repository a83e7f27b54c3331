'use client';

import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useQueryState } from 'nuqs';
import type { ReactNode } from 'react';
import { type Outputs, useTRPC } from '@/components/api/trpc';
import { Choice } from '@/components/shared/choice';
import { QueryBoundary } from '@/components/shared/query-boundary';
import { Section } from '@/components/shared/section';
import { useProject } from '@/components/shell/use-project';
import { Table, TableBody, TableCell, TableHead, TableHeader, TableRow } from '@/components/ui/table';
import { PERIOD_NAMES, PERIODS, STAGE_NAMES } from '@/domain/job-filters';
import { STAGES } from '@/domain/jobs';
import { PERIOD } from './address';
import { ThroughputChart } from './throughput-chart';
import type { Queue } from './use-queue';

const COLUMNS = ['Waiting', 'Running', 'Blocked', 'Done', 'Failed attempts', 'Median time', '95th percentile'];

function duration(seconds: number | undefined): string | undefined {
  if (seconds === undefined) return undefined;
  return seconds < 1 ? `${Math.round(seconds * 1000)} ms` : `${seconds.toFixed(1)} s`;
}

export function Statistics({ depths }: { depths: Queue['stages'] }): ReactNode {
  const [period, setPeriod] = useQueryState('period', PERIOD);
  const query = useQuery(
    useTRPC().jobs.statistics.queryOptions(
      { projectId: useProject().id, period },
      { placeholderData: keepPreviousData },
    ),
  );
  return (
    <Section
      title="Finished jobs by stage"
      actions={
        <Choice
          label="Period"
          value={period}
          options={PERIOD_NAMES}
          nameOf={(name) => PERIODS[name].label}
          onChange={(name) => void setPeriod(name)}
        />
      }
    >
      <QueryBoundary query={query}>
        {({ stages, steps }) => (
          <>
            <ThroughputChart steps={steps} withDay={period === 'week'} />
            <StageTable depths={depths} figures={stages} />
          </>
        )}
      </QueryBoundary>
    </Section>
  );
}

function StageTable({
  depths,
  figures,
}: {
  depths: Queue['stages'];
  figures: Outputs['jobs']['statistics']['stages'];
}): ReactNode {
  return (
    <Table>
      <TableHeader>
        <TableRow>
          <TableHead>Stage</TableHead>
          {COLUMNS.map((name) => (
            <TableHead key={name} className="text-right">
              {name}
            </TableHead>
          ))}
        </TableRow>
      </TableHeader>
      <TableBody>
        {STAGE_NAMES.map((name) => {
          const now = depths.find(({ stage }) => stage === name);
          const past = figures.find(({ stage }) => stage === name);
          if (!now && !past) return null;
          const cells = [
            now?.waiting,
            now?.running,
            now?.blocked,
            past?.done,
            past?.faults,
            duration(past?.medianSeconds),
            duration(past?.p95Seconds),
          ];
          return (
            <TableRow key={name}>
              <TableCell className="font-medium whitespace-nowrap">{STAGES[name].label}</TableCell>
              {cells.map((cell, at) => (
                <TableCell key={COLUMNS[at]} className="text-right tabular-nums">
                  {cell ? cell.toLocaleString('en') : <span className="text-muted-foreground">–</span>}
                </TableCell>
              ))}
            </TableRow>
          );
        })}
      </TableBody>
    </Table>
  );
}
