import type { ReactNode } from 'react';
import { Bar, BarChart, CartesianGrid, XAxis, YAxis } from 'recharts';
import type { Outputs } from '@/components/api/trpc';
import { CHART_AXIS, ChartContainer, ChartLegend, ChartTooltip } from '@/components/ui/chart';
import type { StageName } from '@/domain/jobs';

/** Nine colours could not be told apart, so the small stages share one with their neighbours. */
const SERIES: [name: string, colour: number, stages: StageName[]][] = [
  ['Planning', 5, ['category_gen', 'category_transcreation', 'article_titles']],
  ['Drafts', 4, ['source_content']],
  ['Transcreation', 1, ['transcreation']],
  ['QA', 2, ['qa']],
  ['Publishing', 3, ['publication', 'search_index', 'index_now']],
];

export function ThroughputChart({
  steps,
  withDay,
}: {
  steps: Outputs['jobs']['statistics']['steps'];
  withDay: boolean;
}): ReactNode {
  const clock = new Intl.DateTimeFormat('en-GB', {
    weekday: withDay ? 'short' : undefined,
    hour: '2-digit',
    minute: '2-digit',
  });
  const rows = steps.map(({ start, done }) => ({
    time: clock.format(start),
    ...Object.fromEntries(
      SERIES.map(([name, , stages]) => [name, stages.reduce((sum, stage) => sum + (done[stage] ?? 0), 0)]),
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
        {SERIES.map(([name, colour]) => (
          <Bar key={name} dataKey={name} stackId="done" fill={`var(--chart-${colour})`} isAnimationActive={false} />
        ))}
      </BarChart>
    </ChartContainer>
  );
}
