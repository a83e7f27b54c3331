'use client';

import { useQuery } from '@tanstack/react-query';
import { parseAsNumberLiteral, useQueryState } from 'nuqs';
import type { ReactNode } from 'react';
import { Bar, CartesianGrid, ComposedChart, Line, XAxis, YAxis } from 'recharts';
import { type Outputs, useTRPC } from '@/components/api/trpc';
import { Choice } from '@/components/shared/choice';
import { QueryBoundary } from '@/components/shared/query-boundary';
import { RelativeTime } from '@/components/shared/relative-time';
import { Section } from '@/components/shared/section';
import { Stat, StatRow } from '@/components/shared/stat';
import { useProject } from '@/components/shell/use-project';
import { CHART_AXIS, ChartContainer, ChartLegend, ChartTooltip } from '@/components/ui/chart';
import { REPORT_DAYS } from '@/domain/sources/vocabulary';

type Report = Outputs['library']['report'];

const DAYS = parseAsNumberLiteral(REPORT_DAYS).withDefault(30);
const DAY = new Intl.DateTimeFormat('en-GB', { day: 'numeric', month: 'short', timeZone: 'UTC' });
const CHANGE = new Intl.NumberFormat('en', { style: 'percent', signDisplay: 'exceptZero' });

function Shares({ title, shares, total }: { title: string; shares: Report['bySource']; total: number }): ReactNode {
  return (
    <Section title={title} description={total === 0 && 'Nothing was published in this period.'}>
      <ul className="grid gap-1">
        {shares.map(({ id, name, count }) => (
          <li key={id} className="relative flex min-w-0 justify-between gap-3 px-2 py-1">
            <span
              className="absolute inset-y-0 left-0 rounded bg-primary/10"
              style={{ width: `${(100 * count) / total}%` }}
            />
            <span className="truncate">{name}</span>
            <span className="whitespace-nowrap text-muted-foreground tabular-nums">
              {count.toLocaleString('en')} · {Math.round((100 * count) / total)}%
            </span>
          </li>
        ))}
      </ul>
    </Section>
  );
}

export function Reports(): ReactNode {
  const [days, setDays] = useQueryState('days', DAYS);
  const query = useQuery(useTRPC().library.report.queryOptions({ projectId: useProject().id, days }));
  return (
    <>
      <div>
        <Choice
          label="Period"
          value={days}
          options={REPORT_DAYS}
          nameOf={(one) => `Last ${one} days`}
          onChange={(one) => void setDays(one)}
        />
      </div>
      <QueryBoundary query={query}>
        {({ total, previousTotal, allTime, volume, bySource, byCategory, silent }) => (
          <>
            <StatRow>
              <Stat
                label="Published"
                value={total}
                hint={
                  previousTotal > 0
                    ? `${CHANGE.format(total / previousTotal - 1)} on the period before`
                    : 'None in the period before'
                }
              />
              <Stat label="Active sources" value={bySource.length} />
              <Stat label="Silent sources" value={silent.length} />
              <Stat label="In the library" value={allTime} />
            </StatRow>
            <ChartContainer label="Documents a day, against the period before">
              <ComposedChart data={volume}>
                <CartesianGrid vertical={false} />
                <XAxis
                  dataKey={({ day }: Report['volume'][number]) => DAY.format(new Date(day))}
                  allowDuplicatedCategory
                  minTickGap={40}
                  {...CHART_AXIS}
                />
                <YAxis allowDecimals={false} width="auto" {...CHART_AXIS} />
                <ChartTooltip />
                <ChartLegend />
                <Bar dataKey="count" name="This period" fill="var(--chart-1)" isAnimationActive={false} />
                <Line
                  dataKey="previous"
                  name="The period before"
                  stroke="var(--chart-2)"
                  strokeWidth={2}
                  dot={false}
                  isAnimationActive={false}
                />
              </ComposedChart>
            </ChartContainer>
            <div className="grid gap-6 md:grid-cols-2">
              <Shares title="By source" shares={bySource} total={total} />
              <Shares title="By topic" shares={byCategory} total={total} />
            </div>
            {silent.length > 0 && (
              <Section title="Silent in this period">
                <ul>
                  {silent.map(({ id, name, lastAt }) => (
                    <li key={id}>
                      {name}{' '}
                      <span className="text-muted-foreground">
                        · {lastAt ? <RelativeTime date={lastAt} /> : 'no document yet'}
                      </span>
                    </li>
                  ))}
                </ul>
              </Section>
            )}
          </>
        )}
      </QueryBoundary>
    </>
  );
}
