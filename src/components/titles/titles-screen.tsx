'use client';

import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Heading } from 'lucide-react';
import Link from 'next/link';
import { parseAsInteger, useQueryState } from 'nuqs';
import { type ReactNode, useEffect } from 'react';
import { useTRPC } from '@/components/api/trpc';
import { QueueNotices } from '@/components/jobs/queue-notices';
import { EmptyState } from '@/components/shared/empty-state';
import { PageHeader } from '@/components/shared/page-header';
import { QueryBoundary } from '@/components/shared/query-boundary';
import { useProject } from '@/components/shell/use-project';
import { Button } from '@/components/ui/button';
import { NativeSelect } from '@/components/ui/native-select';
import { groupBy } from '@/domain/collections';
import type { Batch } from '@/server/status/title-batches';
import { TitleBatch } from './title-batch';

export function TitlesScreen(): ReactNode {
  const project = useProject();
  const [categoryId, setCategoryId] = useQueryState('category', parseAsInteger);
  const query = useQuery(
    useTRPC().titles.batches.queryOptions({ projectId: project.id, categoryId }, { placeholderData: keepPreviousData }),
  );
  const { batches = [], open } = query.data ?? {};
  const openId = open?.id;

  // Stay on the batch that the server picked, even when its last title has been decided.
  useEffect(() => {
    if (categoryId === null && openId && !query.isFetching) void setCategoryId(openId);
  }, [categoryId, openId, query.isFetching, setCategoryId]);

  return (
    <>
      <PageHeader title="Titles" description="Approve a title to have its article drafted.">
        {open && <BatchSelect batches={batches} value={open.id} onChange={(id) => void setCategoryId(id)} />}
      </PageHeader>
      <QueueNotices />
      <QueryBoundary query={query}>
        {() =>
          open ? (
            <TitleBatch key={open.id} batch={open} />
          ) : (
            <EmptyState
              icon={Heading}
              title="No titles yet"
              description="Approve a third-level category, and the model proposes 40 titles for it."
            >
              <Button asChild>
                <Link href={`${project.path}/plan`}>Go to the plan</Link>
              </Button>
            </EmptyState>
          )
        }
      </QueryBoundary>
    </>
  );
}

function BatchSelect({
  batches,
  value,
  onChange,
}: {
  batches: Batch[];
  value: number;
  onChange: (id: number) => void;
}): ReactNode {
  return (
    <NativeSelect
      aria-label="Category"
      className="w-72"
      value={value}
      onChange={({ target }) => onChange(Number(target.value))}
    >
      {[...groupBy(batches, ({ branch }) => branch)].map(([branch, group]) => (
        <optgroup key={branch} label={branch}>
          {group.map(({ id, name, waiting }) => (
            <option key={id} value={id}>
              {waiting > 0 ? `${name} (${waiting} to decide)` : name}
            </option>
          ))}
        </optgroup>
      ))}
    </NativeSelect>
  );
}
