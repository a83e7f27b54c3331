'use client';

import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Inbox } from 'lucide-react';
import Link from 'next/link';
import { useQueryStates } from 'nuqs';
import type { ReactNode } from 'react';
import { useTRPC } from '@/components/api/trpc';
import { EmptyState } from '@/components/shared/empty-state';
import { PageHeader } from '@/components/shared/page-header';
import { Pager } from '@/components/shared/pager';
import { QueryBoundary } from '@/components/shared/query-boundary';
import { useProject } from '@/components/shell/use-project';
import { Button } from '@/components/ui/button';
import { counted } from '@/domain/format';
import { QUEUE_ADDRESS, withFilters } from './address';
import { QueueFilters } from './queue-filters';
import { QueueList } from './queue-list';

export function QueueScreen(): ReactNode {
  const project = useProject();
  const [address, setAddress] = useQueryStates(QUEUE_ADDRESS, { history: 'push' });
  const { page, ...filters } = address;
  const query = useQuery(
    useTRPC().review.queue.queryOptions({ projectId: project.id, ...address }, { placeholderData: keepPreviousData }),
  );
  const isNarrowed = page > 1 || Object.values(filters).some((value) => value !== null);
  const { total = 0, hasUncounted } = query.data ?? {};

  return (
    <>
      <PageHeader
        title="Review"
        description={
          total > 0
            ? `${hasUncounted ? 'More than ' : ''}${counted(total, 'text waits', 'texts wait')} for a person, riskiest first.`
            : 'Texts that need a person come here, riskiest first.'
        }
      />
      <QueueFilters filters={filters} onChange={(changes) => void setAddress({ ...changes, page: null })} />
      <QueryBoundary query={query}>
        {({ items, pageSize }) =>
          items.length > 0 ? (
            <>
              <QueueList
                key={JSON.stringify(address)}
                items={items}
                addressOf={({ pageId }) => withFilters(`${project.path}/review/${pageId}`, filters)}
              />
              <Pager page={page} hasNext={page * pageSize < total} onChange={(to) => void setAddress({ page: to })} />
            </>
          ) : (
            <EmptyState
              icon={Inbox}
              title={isNarrowed ? 'Nothing here waits for review' : 'Nothing waits for review'}
              description="Source texts, flagged translations, samples and conflicts appear as the worker gets to them."
            >
              {isNarrowed ? (
                <Button variant="outline" onClick={() => void setAddress(null)}>
                  Show the whole queue
                </Button>
              ) : (
                <Button variant="outline" asChild>
                  <Link href={`${project.path}/articles`}>See all articles</Link>
                </Button>
              )}
            </EmptyState>
          )
        }
      </QueryBoundary>
    </>
  );
}
