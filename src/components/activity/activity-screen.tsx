'use client';

import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { History } from 'lucide-react';
import { type Nullable, useQueryStates } from 'nuqs';
import type { ReactNode } from 'react';
import { useTRPC } from '@/components/api/trpc';
import { Choice } from '@/components/shared/choice';
import { DayFilter } from '@/components/shared/day-filter';
import { EmptyState } from '@/components/shared/empty-state';
import { PageHeader } from '@/components/shared/page-header';
import { Pager } from '@/components/shared/pager';
import { QueryBoundary } from '@/components/shared/query-boundary';
import { useProject } from '@/components/shell/use-project';
import { Button } from '@/components/ui/button';
import { ACTIVITY_KIND_NAMES, ACTIVITY_KINDS, BY_FORGE } from '@/domain/activity';
import { ActivityList } from './activity-list';
import { ACTIVITY_ADDRESS } from './address';

export function ActivityScreen(): ReactNode {
  const { id: projectId, permissions, timeZone } = useProject();
  const trpc = useTRPC();
  const [address, setAddress] = useQueryStates(ACTIVITY_ADDRESS);
  const query = useQuery(
    trpc.projects.activity.queryOptions({ projectId, ...address }, { placeholderData: keepPreviousData }),
  );
  const actors = useQuery(trpc.projects.actors.queryOptions({ projectId })).data ?? [];
  const { page, ...filters } = address;
  const change = (changes: Partial<Nullable<typeof address>>): void => void setAddress({ page: null, ...changes });
  const isNarrowed = page > 1 || Object.values(filters).some((value) => value !== null);

  return (
    <>
      <PageHeader title="Activity" description={`Who did what, newest first. Times are in ${timeZone}.`} />
      <div className="flex flex-wrap items-center gap-2">
        <Choice
          label="Person"
          all="Everyone"
          value={filters.person}
          options={[BY_FORGE, ...actors]}
          nameOf={(name) => (name === BY_FORGE ? 'Forge itself' : name)}
          onChange={(person) => change({ person })}
        />
        <Choice
          label="Kind"
          all="All kinds"
          value={filters.kind}
          options={ACTIVITY_KIND_NAMES.filter((kind) => kind !== 'people' || permissions.includes('people:manage'))}
          nameOf={(kind) => ACTIVITY_KINDS[kind].label}
          onChange={(kind) => change({ kind })}
        />
        <DayFilter label="From" value={filters.from} onChange={(from) => change({ from })} />
        <DayFilter label="To" value={filters.to} onChange={(to) => change({ to })} />
        {isNarrowed && (
          <Button variant="ghost" onClick={() => void setAddress(null)}>
            Show all activity
          </Button>
        )}
      </div>
      <QueryBoundary query={query}>
        {({ lines, hasNext }) =>
          lines.length > 0 ? (
            <>
              <ActivityList lines={lines} />
              <Pager page={page} hasNext={hasNext} onChange={(to) => change({ page: to })} />
            </>
          ) : (
            <EmptyState
              icon={History}
              title={isNarrowed ? 'Nothing matches' : 'Nothing has happened yet'}
              description="Decisions, edits, releases and changes of settings are listed here, with who made them."
            />
          )
        }
      </QueryBoundary>
    </>
  );
}
