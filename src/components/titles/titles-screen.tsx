'use client';

import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { ArrowRight, ChevronsUpDown, Heading } from 'lucide-react';
import Link from 'next/link';
import { parseAsInteger, useQueryState } from 'nuqs';
import { type ReactNode, useEffect, useState } from 'react';
import { useTRPC } from '@/components/api/trpc';
import { QueueNotices } from '@/components/jobs/queue-notices';
import { CategoryPicker } from '@/components/plan/category-picker';
import { EmptyState } from '@/components/shared/empty-state';
import { PageHeader } from '@/components/shared/page-header';
import { QueryBoundary } from '@/components/shared/query-boundary';
import { useProject } from '@/components/shell/use-project';
import { Button } from '@/components/ui/button';
import { TitleBatch } from './title-batch';

export function TitlesScreen(): ReactNode {
  const project = useProject();
  const [categoryId, setCategoryId] = useQueryState('category', parseAsInteger);
  const query = useQuery(
    useTRPC().titles.batches.queryOptions({ projectId: project.id, categoryId }, { placeholderData: keepPreviousData }),
  );
  const { batches = [], open } = query.data ?? {};
  const openId = open?.id;
  const after = batches.slice(batches.findIndex(({ id }) => id === openId) + 1);
  const next = [...after, ...batches].find(({ id, waiting }) => waiting > 0 && id !== openId);
  const [isPicking, setPicking] = useState(false);

  // Stay on the batch that the server picked, even when its last title has been decided.
  useEffect(() => {
    if (categoryId === null && openId && !query.isFetching) void setCategoryId(openId);
  }, [categoryId, openId, query.isFetching, setCategoryId]);

  return (
    <>
      <PageHeader
        title="Titles"
        description={
          <>
            Approve a title to have its article drafted. The draft then appears in{' '}
            <Link href={`${project.path}/review`} prefetch={false} className="link">
              the review queue
            </Link>
            .
          </>
        }
      >
        {open && (
          <Button
            variant="outline"
            aria-label={`Category: ${open.name}`}
            className="w-64 justify-between font-normal"
            onClick={() => setPicking(true)}
          >
            <span className="truncate">{open.name}</span>
            <ChevronsUpDown className="size-3.5 text-muted-foreground" />
          </Button>
        )}
        {next && (
          <Button variant="ghost" title={next.name} onClick={() => void setCategoryId(next.id)}>
            Next to decide
            <ArrowRight />
          </Button>
        )}
      </PageHeader>
      {isPicking && (
        <CategoryPicker
          title="Open a category"
          level={3}
          exceptId={openId}
          known={batches}
          onPick={({ id }) => {
            setPicking(false);
            void setCategoryId(id);
          }}
          onClose={() => setPicking(false)}
        />
      )}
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
