import type { ReactNode } from 'react';
import { Bar, BarChart, CartesianGrid, XAxis, YAxis } from 'recharts';
import type { Outputs } from '@/components/api/trpc';
import { CHART_AXIS, chartClock, ChartContainer, ChartLegend, ChartTooltip } from '@/components/ui/chart';
import { type Period, STAGE_NAMES } from '@/domain/job-filters';
import { type StageName, STAGES } from '@/domain/jobs';

/** A colour per stage could not be told apart, so the chart names those that do most of the work. */
const NAMED: StageName[] = ['transcreation', 'qa', 'source_content', 'publication'];
const SERIES = [
  ...NAMED.map((stage) => ({ name: STAGES[stage].label, stages: [stage] })),
  { name: 'Other stages', stages: STAGE_NAMES.filter((stage) => !NAMED.includes(stage)) },
];

export function ThroughputChart({
  steps,
  period,
}: {
  steps: Outputs['jobs']['statistics']['steps'];
  period: Period;
}): ReactNode {
  const clock = chartClock(period === 'week');
  const rows = steps.map(({ start, done }) => ({
    time: clock.format(start),
    ...Object.fromEntries(
      SERIES.map(({ name, stages }) => [name, stages.reduce((sum, stage) => sum + (done[stage] ?? 0), 0)]),
    ),
  }));
  return (
    <ChartContainer label="Finished jobs over time">
      <BarChart data={rows}>
        <CartesianGrid vertical={false} />
        <XAxis dataKey="time" minTickGap={40} {...CHART_AXIS} />
        <YAxis allowDecimals={false} width="auto" {...CHART_AXIS} />
        <ChartTooltip />
        <ChartLegend />
        {SERIES.map(({ name }, at) => (
          <Bar key={name} dataKey={name} stackId="done" fill={`var(--chart-${at + 1})`} isAnimationActive={false} />
        ))}
      </BarChart>
    </ChartContainer>
  );
}
