import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { RECENT_LINES } from '@/components/activity/address';
import { Sentence } from '@/components/activity/sentence';
import { useTRPC } from '@/components/api/trpc';
import { QueryBoundary } from '@/components/shared/query-boundary';
import { RelativeTime } from '@/components/shared/relative-time';
import { Section } from '@/components/shared/section';
import { ScreenLink } from '@/components/shell/screen-link';
import { useProject } from '@/components/shell/use-project';

export function RecentActivity(): ReactNode {
  const query = useQuery(useTRPC().projects.activity.queryOptions({ projectId: useProject().id, ...RECENT_LINES }));
  return (
    <Section
      title="Recent activity"
      actions={
        <ScreenLink to="activity" className="link text-xs">
          Show all
        </ScreenLink>
      }
    >
      <QueryBoundary query={query}>
        {({ lines }) => (
          <ol className="grid grid-cols-1 gap-2">
            {lines.map((line) => (
              <li key={line.id} className="flex items-baseline justify-between gap-3 text-muted-foreground">
                <Sentence line={line} className="truncate" />
                <RelativeTime date={line.at} className="text-xs whitespace-nowrap" />
              </li>
            ))}
          </ol>
        )}
      </QueryBoundary>
    </Section>
  );
}
