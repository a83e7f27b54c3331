import type { ReactNode } from 'react';
import { Table, TableBody, TableHead, TableHeader, TableRow } from '@/components/ui/table';

interface PlainTableProps {
  label?: string;
  /** One without a name holds the rows' actions. */
  columns: string[];
  /** The columns that are aligned to the right. */
  figures?: string[];
  className?: string;
  children: ReactNode;
}

export function PlainTable({ label, columns, figures = [], className, children }: PlainTableProps): ReactNode {
  return (
    <Table aria-label={label} className={className}>
      <TableHeader>
        <TableRow>
          {columns.map((column) => (
            <TableHead key={column} className={figures.includes(column) ? 'text-right' : undefined}>
              {column || <span className="sr-only">Actions</span>}
            </TableHead>
          ))}
        </TableRow>
      </TableHeader>
      <TableBody>{children}</TableBody>
    </Table>
  );
}
