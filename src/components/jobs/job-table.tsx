'use client';

import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { type Outputs, useTRPC } from '@/components/api/trpc';
import { LanguageLabel } from '@/components/shared/language-label';
import { PlainTable } from '@/components/shared/plain-table';
import { RelativeTime } from '@/components/shared/relative-time';
import { isAllowed } from '@/components/shell/allowed';
import { ScreenLink } from '@/components/shell/screen-link';
import { useProject } from '@/components/shell/use-project';
import { Badge, type BadgeVariant } from '@/components/ui/badge';
import { Button } from '@/components/ui/button';
import { TableCell, TableRow } from '@/components/ui/table';
import { counted } from '@/domain/format';
import { STAGES } from '@/domain/jobs';
import { RetryButton } from './retry-button';

type Job = Outputs['jobs']['list']['jobs'][number];

const STATUSES: Record<Job['status'], [label: string, BadgeVariant]> = {
  pending: ['Waiting', 'secondary'],
  running: ['Running', 'default'],
  done: ['Done', 'success'],
  partial: ['Partly done', 'warning'],
  blocked: ['Blocked', 'destructive'],
  cancelled: ['Cancelled', 'outline'],
};

export function JobTable({ jobs }: { jobs: Job[] }): ReactNode {
  return (
    <PlainTable columns={['Status', 'Stage', 'About', 'Language', 'When', '']}>
      {jobs.map((job) => (
        <JobRow key={job.id} job={job} />
      ))}
    </PlainTable>
  );
}

function JobRow({ job }: { job: Job }): ReactNode {
  const project = useProject();
  const cancel = useMutation(useTRPC().jobs.cancel.mutationOptions());
  const [label, variant] =
    job.status === 'blocked' && job.isResolved ? (['Was blocked', 'outline'] as const) : STATUSES[job.status];
  const isOneOf = (...statuses: Job['status'][]): boolean => !job.isResolved && statuses.includes(job.status);

  return (
    <TableRow>
      <TableCell>
        <Badge variant={variant}>{label}</Badge>
      </TableCell>
      <TableCell className="whitespace-nowrap">{STAGES[job.stage].label}</TableCell>
      <TableCell className="w-full min-w-56 wrap-anywhere">
        {job.masterId && job.subject ? (
          <ScreenLink to={`articles?article=${job.masterId}`} className="hover:underline">
            {job.subject}
          </ScreenLink>
        ) : (
          (job.subject ?? project.name)
        )}
        {job.reason && (
          <p className="text-xs text-muted-foreground">
            {job.reason} {job.attempts > 0 && `(${counted(job.attempts, 'failed attempt')})`}
          </p>
        )}
      </TableCell>
      <TableCell>{job.language && <LanguageLabel code={job.language} />}</TableCell>
      <TableCell className="whitespace-nowrap text-muted-foreground">
        <RelativeTime date={job.at} />
      </TableCell>
      <TableCell>
        <div className="flex justify-end gap-1">
          {isOneOf('blocked', 'cancelled') && <RetryButton label="Retry" jobIds={[job.id]} />}
          {isOneOf('pending', 'running', 'blocked') && isAllowed(project, 'jobs:manage') && (
            <Button
              variant="ghost"
              size="sm"
              disabled={cancel.isPending}
              onClick={() => cancel.mutate({ projectId: project.id, jobIds: [job.id] })}
            >
              {job.status === 'blocked' ? 'Dismiss' : 'Cancel'}
            </Button>
          )}
        </div>
      </TableCell>
    </TableRow>
  );
}
