'use client';

import type { ComponentProps, ReactElement, ReactNode } from 'react';
import { Legend, ResponsiveContainer, Tooltip } from 'recharts';
import { cn } from './cn';

/** Spread on `XAxis` and `YAxis`. Series take their colours from `var(--chart-1)` to `var(--chart-5)`. */
export const CHART_AXIS = { tickLine: false, axisLine: false, tick: { fill: 'var(--muted-foreground)', fontSize: 12 } };

export function chartClock(withDay: boolean): Intl.DateTimeFormat {
  return new Intl.DateTimeFormat('en-GB', {
    weekday: withDay ? 'short' : undefined,
    hour: '2-digit',
    minute: '2-digit',
  });
}

export function ChartContainer({
  label,
  className,
  children,
}: {
  label: string;
  className?: string;
  children: ReactElement;
}): ReactNode {
  return (
    <figure
      aria-label={label}
      className={cn('h-56 w-full min-w-0 text-xs [&_.recharts-cartesian-grid_line]:stroke-border', className)}
    >
      <ResponsiveContainer initialDimension={{ width: 320, height: 200 }}>{children}</ResponsiveContainer>
    </figure>
  );
}

export function ChartTooltip(props: ComponentProps<typeof Tooltip>): ReactNode {
  return (
    <Tooltip
      isAnimationActive={false}
      cursor={{ fill: 'var(--muted)', stroke: 'var(--border)' }}
      contentStyle={{ background: 'var(--popover)', borderColor: 'var(--border)', borderRadius: 8 }}
      itemStyle={{ color: 'var(--muted-foreground)', padding: 0 }}
      {...props}
    />
  );
}

export function ChartLegend(): ReactNode {
  return (
    <Legend
      iconType="circle"
      iconSize={8}
      itemSorter={null}
      formatter={(name: string) => <span className="text-muted-foreground">{name}</span>}
    />
  );
}
