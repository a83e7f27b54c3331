'use client';

import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { ChevronRight } from 'lucide-react';
import { useQueryStates } from 'nuqs';
import type { ReactNode } from 'react';
import { useTRPC } from '@/components/api/trpc';
import { EmptyState } from '@/components/shared/empty-state';
import { CursorPager } from '@/components/shared/pager';
import { QueryBoundary } from '@/components/shared/query-boundary';
import { RelativeTime } from '@/components/shared/relative-time';
import { Section } from '@/components/shared/section';
import { useProject } from '@/components/shell/use-project';
import { cn } from '@/components/ui/cn';
import { duration } from '@/domain/format';
import { SYNC_TYPES } from '@/domain/sync/history';
import { HISTORY_ADDRESS } from './address';
import { StateBadge } from './state-badge';
import { summarize, SyncSteps } from './sync-steps';

export function SyncHistory(): ReactNode {
  const [{ before, open }, setAddress] = useQueryStates(HISTORY_ADDRESS);
  const input = { projectId: useProject().id, before };
  const query = useQuery(useTRPC().sync.history.queryOptions(input, { placeholderData: keepPreviousData }));
  const next = query.data?.hasMore ? query.data.syncs.at(-1)!.id : null;

  return (
    <Section title="History">
      <QueryBoundary query={query}>
        {({ syncs }) =>
          syncs.length === 0 ? (
            <EmptyState
              title="No sync yet"
              description="Each import and publish is listed here, step by step, as it runs."
            />
          ) : (
            <ol aria-label="Syncs" className="divide-y overflow-hidden rounded-lg border bg-card">
              {syncs.map((sync) => (
                <li key={sync.id}>
                  <button
                    type="button"
                    aria-expanded={sync.id === open}
                    className="flex w-full cursor-pointer flex-wrap items-center gap-x-3 px-3 py-2 text-left -outline-offset-2 hover:bg-muted"
                    onClick={() => void setAddress({ open: sync.id === open ? null : sync.id })}
                  >
                    <ChevronRight className={cn('shrink-0 text-muted-foreground', sync.id === open && 'rotate-90')} />
                    <span className="w-16">
                      <StateBadge state={sync.state} />
                    </span>
                    <span className="w-36 font-medium">{SYNC_TYPES[sync.type]}</span>
                    <span className="min-w-40 flex-1 truncate text-muted-foreground">{summarize(sync)}</span>
                    <span className="text-muted-foreground">{sync.startedBy}</span>
                    <span className="w-14 text-right tabular-nums">
                      {sync.seconds !== null && duration(sync.seconds)}
                    </span>
                    <RelativeTime date={sync.createdAt} className="w-20 text-right text-muted-foreground" />
                  </button>
                  {sync.id === open && <SyncSteps sync={sync} />}
                </li>
              ))}
            </ol>
          )
        }
      </QueryBoundary>
      <CursorPager cursor={before} next={next} onChange={(to) => void setAddress({ before: to })} />
    </Section>
  );
}
