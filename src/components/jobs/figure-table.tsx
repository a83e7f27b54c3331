import type { ReactNode } from 'react';
import { PlainTable } from '@/components/shared/plain-table';
import { TableCell, TableRow } from '@/components/ui/table';
import { duration } from '@/domain/format';
import type { Figures } from '@/server/status/stage-statistics';

interface FigureRow {
  key: string;
  name: ReactNode;
  /** They come before the figures. */
  depths: (number | undefined)[];
  figures?: Figures;
}

const COLUMNS = ['Done', 'Per hour', 'Median time', '95th percentile', 'Retries', 'Were blocked', 'Tokens'];

function cellsOf(figures: Figures | undefined, hours: number): (number | string | null)[] {
  if (!figures) return COLUMNS.map(() => null);
  const { done, medianSeconds, p95Seconds, retries, blocked, tokens } = figures;
  const rate = done / hours;
  const rounded = rate < 10 ? Number(rate.toPrecision(2)) : Math.round(rate);
  const times = [medianSeconds, p95Seconds].map((seconds) => (seconds === null ? null : duration(seconds)));
  return [done, rounded, ...times, retries, blocked, tokens];
}

/** `headings` name the first column and the depths. Each row's figures span so many `hours`. */
export function FigureTable({
  headings,
  rows,
  hours,
}: {
  headings: string[];
  rows: FigureRow[];
  hours: number;
}): ReactNode {
  const columns = [...headings, ...COLUMNS];
  return (
    <PlainTable columns={columns} figures={columns.slice(1)}>
      {rows.map(({ key, name, depths, figures }) => (
        <TableRow key={key}>
          <TableCell className="font-medium whitespace-nowrap">{name}</TableCell>
          {[...depths, ...cellsOf(figures, hours)].map((cell, at) => (
            <TableCell key={columns[at + 1]} className="text-right whitespace-nowrap tabular-nums">
              {cell ? cell.toLocaleString('en') : <span className="text-muted-foreground">–</span>}
            </TableCell>
          ))}
        </TableRow>
      ))}
    </PlainTable>
  );
}
