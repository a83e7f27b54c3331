'use client';

import { CircleAlert, CircleSlash, Hourglass } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { useProject } from '@/components/shell/use-project';
import { Alert } from '@/components/ui/alert';
import type { Workspace } from '@/server/review/load-workspace';

/** What the worker is doing with a page, or why it is doing nothing. */
export function WorkNotices({ page, job }: Pick<Workspace, 'page' | 'job'>): ReactNode {
  const { path } = useProject();
  if (page.status === 'skipped') {
    return (
      <Alert>
        <CircleSlash />
        This page is skipped, so it is neither updated nor published.{' '}
        <Link className="link" href={`${path}/articles?article=${page.masterId}`}>
          See the article’s markets
        </Link>
      </Alert>
    );
  }
  if (!job) return null;
  if (job.state === 'held') {
    return (
      <Alert variant="destructive">
        <CircleAlert />
        This version was held back from the site. {job.message}
      </Alert>
    );
  }
  return job.state === 'blocked' ? (
    <Alert variant="destructive">
      <CircleAlert />
      Work on this page is blocked. {job.message}{' '}
      <Link className="link" href={`${path}/jobs?view=blocked&language=${page.language}`}>
        See the job
      </Link>
    </Alert>
  ) : (
    <Alert>
      <Hourglass />A new version is on its way. {job.message}
    </Alert>
  );
}
