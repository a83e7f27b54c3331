'use client';

import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { ChartColumn } from 'lucide-react';
import { useQueryState } from 'nuqs';
import type { ReactNode } from 'react';
import { useTRPC } from '@/components/api/trpc';
import { Choice } from '@/components/shared/choice';
import { EmptyState } from '@/components/shared/empty-state';
import { QueryBoundary } from '@/components/shared/query-boundary';
import { Section } from '@/components/shared/section';
import { useProject } from '@/components/shell/use-project';
import { chartClock } from '@/components/ui/chart';
import { causeOf } from '@/domain/job-causes';
import { type Period, PERIOD_NAMES, PERIODS, STAGE_NAMES } from '@/domain/job-filters';
import { type StageName, STAGES } from '@/domain/jobs';
import type { StageStatistics } from '@/server/status/stage-statistics';
import { JOB_FILTERS, PERIOD } from './address';
import { FigureTable } from './figure-table';
import { ThroughputChart } from './throughput-chart';
import type { Queue } from './use-queue';

export function Statistics({ depths }: { depths: Queue['stages'] }): ReactNode {
  const [period, setPeriod] = useQueryState('period', PERIOD);
  const [chosen, setChosen] = useQueryState('stage', JOB_FILTERS.stage);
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
        {({ stages, steps, blocks }) => {
          const rows = STAGE_NAMES.flatMap((name) => {
            const now = depths.find(({ stage }) => stage === name);
            const figures = stages.find(({ stage }) => stage === name);
            const link = (
              <button
                type="button"
                className="link"
                aria-pressed={name === chosen}
                onClick={() => void setChosen(name)}
              >
                {STAGES[name].label}
              </button>
            );
            return now || figures
              ? [{ key: name, name: link, depths: [now?.waiting, now?.running, now?.blocked], figures }]
              : [];
          });
          if (rows.length === 0)
            return (
              <EmptyState
                icon={ChartColumn}
                title="No job finished in this period"
                description="Choose a longer one."
              />
            );
          const stage = chosen ?? rows.toSorted((a, b) => (b.figures?.tokens ?? 0) - (a.figures?.tokens ?? 0))[0]!.key;
          return (
            <>
              <ThroughputChart steps={steps} period={period} />
              <FigureTable
                headings={['Stage', 'Waiting', 'Running', 'Blocked']}
                rows={rows}
                hours={(PERIODS[period].steps * PERIODS[period].stepSeconds) / 3600}
              />
              <Blocks blocks={blocks} />
              <StageHistory stage={stage} period={period} />
            </>
          );
        }}
      </QueryBoundary>
    </Section>
  );
}

function Blocks({ blocks }: Pick<StageStatistics, 'blocks'>): ReactNode {
  if (blocks.length === 0) return null;
  return (
    <Section title="Why jobs were blocked" className="mt-3">
      <ul className="divide-y rounded-lg border bg-card">
        {blocks.map(({ stage, code, count }) => (
          <li key={`${stage} ${code}`} className="flex items-baseline gap-3 px-3 py-2">
            <span className="flex-1">
              {causeOf(code).title} <code className="text-xs wrap-anywhere text-muted-foreground">{code}</code>
            </span>
            <span className="text-muted-foreground">{STAGES[stage].label}</span>
            <span className="w-12 text-right tabular-nums">{count.toLocaleString('en')}</span>
          </li>
        ))}
      </ul>
    </Section>
  );
}

function StageHistory({ stage, period }: { stage: StageName; period: Period }): ReactNode {
  const query = useQuery(useTRPC().jobs.history.queryOptions({ projectId: useProject().id, period, stage }));
  const { stepSeconds, stepName } = PERIODS[period];
  const clock = chartClock(period === 'week');
  return (
    <Section title={`${STAGES[stage].label}, by ${stepName}`} className="mt-3">
      <QueryBoundary query={query}>
        {(steps) => (
          <FigureTable
            headings={['From', 'Depth at its end']}
            hours={stepSeconds / 3600}
            rows={steps
              .filter(({ depth, done, blocked, tokens }) => depth + done + blocked + tokens > 0)
              .map(({ start, depth, ...figures }) => ({
                key: start.toISOString(),
                name: clock.format(start),
                depths: [depth],
                figures,
              }))}
          />
        )}
      </QueryBoundary>
    </Section>
  );
}
