import type { ReactNode } from 'react';

export interface BarRow {
  name: string;
  /** One for each series. */
  values: number[];
  /** Shown after the bar. */
  figure: string;
}

interface StackedBarsProps {
  label: string;
  series: { name: string; colour: number }[];
  rows: BarRow[];
  /** Fills every bar, to compare shares and not counts. */
  asShares?: boolean;
}

const sum = ({ values }: BarRow): number => values.reduce((all, value) => all + value, 0);

/** A bar chart that is a list too, so that it is drawn on the server and a screen reader can read it. */
export function StackedBars({ label, series, rows, asShares }: StackedBarsProps): ReactNode {
  const longest = Math.max(...rows.map(sum));
  return (
    <figure aria-label={label} className="grid gap-3">
      <ul className="grid grid-cols-[fit-content(45%)_1fr_auto] gap-x-3 gap-y-1">
        {rows.map((row) => {
          const details = series.map(({ name }, at) => `${name}: ${row.values[at]!.toLocaleString('en')}`).join(', ');
          return (
            <li key={row.name} title={details} className="col-span-full grid grid-cols-subgrid items-center">
              <span className="truncate" suppressHydrationWarning>
                {row.name}
              </span>
              <span
                className="flex h-2.5 gap-px overflow-hidden rounded-sm"
                style={{ width: `${asShares ? 100 : (100 * sum(row)) / longest}%` }}
              >
                {series.map(
                  ({ name, colour }, at) =>
                    row.values[at]! > 0 && (
                      <span
                        key={name}
                        className="min-w-0.5"
                        style={{ flexGrow: row.values[at], background: `var(--chart-${colour})` }}
                      />
                    ),
                )}
              </span>
              <span className="text-right text-muted-foreground tabular-nums">
                {row.figure}
                <span className="sr-only"> ({details})</span>
              </span>
            </li>
          );
        })}
      </ul>
      <figcaption className="flex flex-wrap gap-x-4 text-xs text-muted-foreground">
        {series.map(({ name, colour }) => (
          <span key={name} className="flex items-center gap-1.5">
            <span className="size-2 rounded-full" style={{ background: `var(--chart-${colour})` }} />
            {name}
          </span>
        ))}
      </figcaption>
    </figure>
  );
}
