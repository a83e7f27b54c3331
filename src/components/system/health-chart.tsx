import type { ReactNode } from 'react';
import { CartesianGrid, type DotItemDotProps, Line, LineChart, XAxis, YAxis } from 'recharts';
import { CHART_AXIS, chartClock, ChartContainer, ChartLegend, ChartTooltip } from '@/components/ui/chart';
import { describeBytes } from '@/domain/machines';
import type { HealthPoint } from '@/server/system/machines';

export function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}

interface HealthChartProps {
  label: string;
  points: HealthPoint[];
  withDay: boolean;
  /** Their names, by field. */
  series: Partial<Record<keyof HealthPoint, string>>;
}

export function HealthChart({ label, points, withDay, series }: HealthChartProps): ReactNode {
  const clock = chartClock(withDay);
  const inBytes = 'workerMemory' in series;
  const describe = inBytes ? describeBytes : percent;
  // A line needs two points, so one that has no neighbour is drawn as a dot.
  const hasSample = (at: number): boolean => typeof points[at]?.cpu === 'number';
  const dot = ({ index, cx, cy, stroke }: DotItemDotProps): ReactNode =>
    hasSample(index) &&
    !hasSample(index - 1) &&
    !hasSample(index + 1) && <circle key={index} cx={cx} cy={cy} r={2} fill={stroke} />;
  return (
    <ChartContainer label={label} className="h-44">
      <LineChart data={points.map((point) => ({ ...point, time: clock.format(point.at) }))}>
        <CartesianGrid vertical={false} />
        <XAxis dataKey="time" minTickGap={40} {...CHART_AXIS} />
        <YAxis domain={[0, inBytes ? 'auto' : 1]} tickFormatter={describe} width={60} {...CHART_AXIS} />
        <ChartTooltip formatter={(value) => describe(Number(value))} />
        <ChartLegend />
        {Object.entries(series).map(([field, name], at) => (
          <Line
            key={field}
            dataKey={field}
            name={name}
            dot={dot}
            stroke={`var(--chart-${inBytes ? 2 : at + 1})`}
            strokeWidth={1.5}
            isAnimationActive={false}
          />
        ))}
      </LineChart>
    </ChartContainer>
  );
}
