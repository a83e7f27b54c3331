'use client';

import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { CircleCheck, X } from 'lucide-react';
import { type Nullable, useQueryStates } from 'nuqs';
import type { ReactNode } from 'react';
import { useTRPC } from '@/components/api/trpc';
import { capitalized } from '@/components/shared/capitalized';
import { Choice } from '@/components/shared/choice';
import { EmptyState } from '@/components/shared/empty-state';
import { LanguageChoice } from '@/components/shared/language-choice';
import { CursorPager } from '@/components/shared/pager';
import { QueryBoundary } from '@/components/shared/query-boundary';
import { useProject } from '@/components/shell/use-project';
import { Button } from '@/components/ui/button';
import { causeOf } from '@/domain/job-causes';
import { JOB_VIEWS, STAGE_NAMES } from '@/domain/job-filters';
import { STAGES } from '@/domain/jobs';
import { JOB_FILTERS } from './address';
import { JobTable } from './job-table';
import { POLLED } from './use-queue';

export function JobList(): ReactNode {
  const project = useProject();
  const [filters, setFilters] = useQueryStates(JOB_FILTERS, { history: 'push' });
  const query = useQuery(
    useTRPC().jobs.list.queryOptions(
      { projectId: project.id, ...filters },
      { ...POLLED, placeholderData: keepPreviousData },
    ),
  );
  const change = (changes: Partial<Nullable<typeof filters>>): void => void setFilters({ after: null, ...changes });

  return (
    <>
      <div className="flex flex-wrap gap-2">
        <Choice
          label="Status"
          value={filters.view}
          options={JOB_VIEWS}
          nameOf={capitalized}
          onChange={(view) => change({ view, code: null })}
        />
        <Choice
          label="Stage"
          all="All stages"
          value={filters.stage}
          options={STAGE_NAMES}
          nameOf={(stage) => STAGES[stage].label}
          onChange={(stage) => change({ stage })}
        />
        <LanguageChoice value={filters.language} onChange={(language) => change({ language })} />
        {filters.code && (
          <Button variant="outline" title="Show every cause" onClick={() => change({ code: null })}>
            {causeOf(filters.code).title}
            <X />
          </Button>
        )}
      </div>
      <QueryBoundary query={query}>
        {({ jobs }) =>
          jobs.length > 0 ? (
            <JobTable jobs={jobs} />
          ) : (
            <EmptyState
              icon={CircleCheck}
              title={`No ${filters.view} jobs`}
              description="Jobs appear here as you approve categories, titles and texts."
            >
              {filters.view !== 'finished' && (
                <Button variant="outline" onClick={() => change({ view: 'finished', code: null })}>
                  Show finished jobs
                </Button>
              )}
            </EmptyState>
          )
        }
      </QueryBoundary>
      <CursorPager cursor={filters.after} next={query.data?.next} onChange={(after) => change({ after })} />
    </>
  );
}
