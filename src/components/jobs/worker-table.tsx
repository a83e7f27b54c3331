import type { ReactNode } from 'react';
import { RelativeTime } from '@/components/shared/relative-time';
import { Table, TableBody, TableCell, TableHead, TableHeader, TableRow } from '@/components/ui/table';
import type { Queue } from './use-queue';

export function WorkerTable({ workers }: Pick<Queue, 'workers'>): ReactNode {
  return (
    <>
      <Table>
        <TableHeader>
          <TableRow>
            {['Machine', 'Process', 'Started', 'Running jobs'].map((name) => (
              <TableHead key={name}>{name}</TableHead>
            ))}
          </TableRow>
        </TableHeader>
        <TableBody>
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
        </TableBody>
      </Table>
      <p className="text-muted-foreground">
        Workers serve all projects. <code>forge worker</code> adds one, on any machine that reaches the database.
      </p>
    </>
  );
}
