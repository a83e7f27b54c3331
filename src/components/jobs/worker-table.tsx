import type { ReactNode } from 'react';
import { PlainTable } from '@/components/shared/plain-table';
import { RelativeTime } from '@/components/shared/relative-time';
import { TableCell, TableRow } from '@/components/ui/table';
import type { Queue } from './use-queue';

export function WorkerTable({ workers }: Pick<Queue, 'workers'>): ReactNode {
  return (
    <>
      <PlainTable columns={['Machine', 'Process', 'Started', 'Running jobs']}>
        {workers.map(({ id, host, pid, startedAt, running }) => (
          <TableRow key={id}>
            <TableCell>{host}</TableCell>
            <TableCell>{pid}</TableCell>
            <TableCell>
              <RelativeTime date={startedAt} />
            </TableCell>
            <TableCell>{running}</TableCell>
          </TableRow>
        ))}
      </PlainTable>
      <p className="text-muted-foreground">
        Workers serve all projects. <code>forge worker</code> adds one, on any machine that reaches the database.
      </p>
    </>
  );
}
