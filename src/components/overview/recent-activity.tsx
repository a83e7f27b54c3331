import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTRPC } from '@/components/api/trpc';
import { QueryBoundary } from '@/components/shared/query-boundary';
import { RelativeTime } from '@/components/shared/relative-time';
import { Section } from '@/components/shared/section';
import { useProject } from '@/components/shell/use-project';

export function RecentActivity(): ReactNode {
  const query = useQuery(useTRPC().projects.activity.queryOptions({ projectId: useProject().id }));
  return (
    <Section title="Recent activity">
      <QueryBoundary query={query}>
        {(lines) => (
          <ol className="grid gap-3">
            {lines.map(({ id, who, did, at }) => (
              <li key={id} className="flex items-baseline justify-between gap-3 text-muted-foreground">
                <p className="wrap-anywhere">
                  <span className="font-medium text-foreground">{who}</span> {did}
                </p>
                <RelativeTime date={at} className="text-xs whitespace-nowrap" />
              </li>
            ))}
          </ol>
        )}
      </QueryBoundary>
    </Section>
  );
}
