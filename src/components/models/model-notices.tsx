'use client';

import { useQuery } from '@tanstack/react-query';
import { TriangleAlert } from 'lucide-react';
import Link from 'next/link';
import { usePathname } from 'next/navigation';
import type { ReactNode } from 'react';
import { useTRPC } from '@/components/api/trpc';
import { useProject } from '@/components/shell/use-project';
import { Alert, AlertTitle } from '@/components/ui/alert';
import { counted } from '@/domain/format';

/** Says, above every screen of a project, what holds up its model work. */
export function ModelNotices(): ReactNode {
  const project = useProject();
  const here = usePathname();
  const { data: notices = [] } = useQuery(useTRPC().models.notices.queryOptions({ projectId: project.id }));
  return notices.map(({ message, screen, jobs }) => {
    const href = screen === 'spending' ? `${project.path}/spending` : providersLink(here);
    const mayOpen = project.permissions.includes(screen === 'spending' ? 'spending:read' : 'connections:manage');
    return (
      <Alert key={message} variant="warning" className="wrap-anywhere">
        <TriangleAlert />
        {jobs > 0 && <AlertTitle>{counted(jobs, 'job is', 'jobs are')} waiting</AlertTitle>}
        {message}{' '}
        {mayOpen && href !== here && (
          <Link href={href} prefetch={false} className="link">
            {screen === 'spending' ? 'Open Spending' : 'Open Providers'}
          </Link>
        )}
      </Alert>
    );
  });
}

export function providersLink(back: string): string {
  return `/providers?next=${encodeURIComponent(back)}`;
}
