import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTRPC } from '@/components/api/trpc';
import { QueryBoundary } from '@/components/shared/query-boundary';
import { Section } from '@/components/shared/section';
import { ScreenLink } from '@/components/shell/screen-link';
import { useProject } from '@/components/shell/use-project';
import { cn } from '@/components/ui/cn';
import { counted } from '@/domain/format';
import { type BudgetUnit, describeAmount } from '@/domain/models/money';
import { timeLeft } from '@/domain/time-left';
import type { Overview } from '@/server/status/overview';
import type { Throughput } from '@/server/status/throughput';
import { percentOf, totalOf } from './totals';

/** Throughput, time left and spend. */
export function Pace({ overview }: { overview: Overview }): ReactNode {
  const { id: projectId, permissions } = useProject();
  const query = useQuery(useTRPC().projects.throughput.queryOptions({ projectId }, { refetchInterval: 60_000 }));
  return (
    <Section title="Pace">
      <QueryBoundary query={query}>
        {({ hours, pagesPerHour }) => {
          const writing = totalOf(overview.languages, 'writing');
          const left = timeLeft({ ...overview.site, writing, pagesPerHour });
          const today = hours.reduce((sum, { pages }) => sum + pages, 0);
          return (
            <div className="grid flex-1 divide-y overflow-hidden rounded-lg border bg-card">
              <Figure
                label="Throughput"
                value={pagesPerHour > 0 ? `${counted(pagesPerHour, 'page')} an hour` : 'Idle'}
                hint={`${counted(today, 'page')} written in 24 hours`}
                to="jobs?tab=statistics&period=day"
              >
                <Bars hours={hours} />
              </Figure>
              <Figure label="Time left" {...left} to={writing > 0 ? 'jobs' : 'publishing?tab=calendar'} />
              {permissions.includes('spending:read') && <Spend />}
            </div>
          );
        }}
      </QueryBoundary>
    </Section>
  );
}

interface FigureProps {
  label: string;
  value: string;
  hint: string;
  to: string;
  children?: ReactNode;
}

function Figure({ label, value, hint, to, children }: FigureProps): ReactNode {
  return (
    <ScreenLink
      to={to}
      className="flex items-center justify-between gap-4 px-4 py-2.5 -outline-offset-2 hover:bg-muted"
    >
      <span className="grid min-w-0">
        <span className="text-xs text-muted-foreground">{label}</span>
        <span className="text-base font-semibold tracking-tight tabular-nums">{value}</span>
        <span className="text-xs text-muted-foreground">{hint}</span>
      </span>
      {children}
    </ScreenLink>
  );
}

function Bars({ hours }: Pick<Throughput, 'hours'>): ReactNode {
  const most = Math.max(...hours.map(({ pages }) => pages));
  return (
    <span aria-hidden className="flex h-10 w-30 shrink-0 items-end gap-px">
      {hours.map(({ start, pages }) => (
        <span
          key={start.getTime()}
          className={cn('min-h-0.5 flex-1 rounded-t-xs', pages > 0 ? 'bg-chart-1' : 'bg-accent')}
          style={{ height: `${percentOf(pages, most)}%` }}
        />
      ))}
    </span>
  );
}

/** Of the two monthly budgets, it shows the one that is nearer its end. */
function Spend(): ReactNode {
  const { data } = useQuery(useTRPC().spending.budgets.queryOptions({ projectId: useProject().id }));
  if (!data) return null;
  const { budget, used } = data;
  const shareOf = (unit: BudgetUnit): number => used[`monthly${unit}`] / budget[`monthly${unit}`];
  const unit = shareOf('Tokens') > shareOf('Dollars') ? 'Tokens' : 'Dollars';
  const [spent, limit] = [used[`monthly${unit}`], budget[`monthly${unit}`]];
  const percent = percentOf(spent, limit);
  return (
    <Figure
      label="Spend this month"
      value={describeAmount(spent, unit)}
      hint={`of ${describeAmount(limit, unit)}; ${describeAmount(used[`daily${unit}`], unit)} today`}
      to="spending"
    >
      <span aria-hidden className="h-1.5 w-30 shrink-0 overflow-hidden rounded-full bg-accent">
        <span
          className={cn('block h-full', percent >= 80 ? 'bg-chart-3' : 'bg-chart-1')}
          style={{ width: `${percent}%` }}
        />
      </span>
    </Figure>
  );
}
