'use client';

import { useQuery } from '@tanstack/react-query';
import { TriangleAlert } from 'lucide-react';
import { usePathname } from 'next/navigation';
import type { ReactNode } from 'react';
import { useTRPC } from '@/components/api/trpc';
import { ScreenLink } from '@/components/shell/screen-link';
import { mayOpen } from '@/components/shell/screens';
import { useProject } from '@/components/shell/use-project';
import { Alert, AlertTitle } from '@/components/ui/alert';
import { counted } from '@/domain/format';

/** Says, above every screen of a project, what holds up its model work. */
export function ModelNotices(): ReactNode {
  const project = useProject();
  const here = usePathname();
  const { data: notices = [] } = useQuery(useTRPC().models.notices.queryOptions({ projectId: project.id }));
  return notices.map(({ message, screen, jobs }) => {
    const [to, name] = screen === 'spending' ? ['spending', 'Spending'] : ['/providers', 'Providers'];
    return (
      <Alert key={message} variant="warning" className="wrap-anywhere">
        <TriangleAlert />
        {jobs > 0 && <AlertTitle>{counted(jobs, 'job is', 'jobs are')} waiting</AlertTitle>}
        {message}{' '}
        {mayOpen(project, to) && here !== `${project.path}/${to}` && (
          <ScreenLink to={to} className="link">
            Open {name}
          </ScreenLink>
        )}
      </Alert>
    );
  });
}
