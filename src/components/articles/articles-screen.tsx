'use client';

import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { FileText } from 'lucide-react';
import Link from 'next/link';
import { type Nullable, useQueryStates } from 'nuqs';
import type { ReactNode } from 'react';
import { useTRPC } from '@/components/api/trpc';
import { Choice } from '@/components/shared/choice';
import { EmptyState } from '@/components/shared/empty-state';
import { LanguageChoice } from '@/components/shared/language-choice';
import { PageHeader } from '@/components/shared/page-header';
import { Pager } from '@/components/shared/pager';
import { QueryBoundary } from '@/components/shared/query-boundary';
import { useProject } from '@/components/shell/use-project';
import { Button } from '@/components/ui/button';
import { Input } from '@/components/ui/input';
import { PAGE_STATES } from '@/domain/review/article-status';
import { GRID_ADDRESS } from './address';
import { ArticleGrid } from './article-grid';
import { CategoryChoice } from './category-choice';
import { StateMark, STATES } from './state-mark';

export function ArticlesScreen(): ReactNode {
  const project = useProject();
  const [address, setAddress] = useQueryStates(GRID_ADDRESS);
  const query = useQuery(
    useTRPC().articles.grid.queryOptions({ projectId: project.id, ...address }, { placeholderData: keepPreviousData }),
  );
  const { page, ...filters } = address;
  const change = (changes: Partial<Nullable<typeof address>>): void =>
    void setAddress({ page: null, article: null, ...changes });
  const isNarrowed = page > 1 || Object.values(filters).some((value) => value !== null);

  return (
    <>
      <PageHeader
        title="Articles"
        description="Each article in each language. Open a cell to read or edit that page."
      />
      <div data-wide className="flex flex-wrap gap-2">
        <Input
          type="search"
          aria-label="Search titles"
          placeholder="Search titles"
          className="w-56"
          maxLength={200}
          value={filters.search ?? ''}
          onChange={({ target }) => change({ search: target.value || null })}
        />
        <CategoryChoice value={filters.category} onChange={(category) => change({ category })} />
        <Choice
          label="State"
          all="Any state"
          value={filters.state}
          options={PAGE_STATES}
          nameOf={(state) => STATES[state][0]}
          onChange={(state) => change({ state, ...(!state && { language: null }) })}
        />
        {filters.state && <LanguageChoice value={filters.language} onChange={(language) => change({ language })} />}
        {isNarrowed && (
          <Button variant="ghost" onClick={() => void setAddress(null)}>
            Show all articles
          </Button>
        )}
      </div>
      <QueryBoundary query={query}>
        {({ articles, hasNext }) =>
          articles.length > 0 ? (
            <div className="grid grid-cols-1 gap-3">
              <ArticleGrid articles={articles} />
              <Legend />
              <Pager page={page} hasNext={hasNext} onChange={(to) => change({ page: to })} />
            </div>
          ) : (
            <EmptyState
              icon={FileText}
              title={isNarrowed ? 'No article matches' : 'No articles yet'}
              description="An article appears here once its title is approved."
            >
              <Button variant="outline" asChild>
                <Link href={`${project.path}/titles`}>Go to the titles</Link>
              </Button>
            </EmptyState>
          )
        }
      </QueryBoundary>
    </>
  );
}

function Legend(): ReactNode {
  return (
    <ul
      aria-label="Legend"
      className="flex flex-wrap gap-x-4 gap-y-2 text-xs text-muted-foreground *:flex *:items-center *:gap-1.5"
    >
      {PAGE_STATES.map((state) => (
        <li key={state}>
          <StateMark state={state} /> {STATES[state][0]}
        </li>
      ))}
      <li>
        <span className="h-0.5 w-5 bg-success" /> An earlier version is live
      </li>
    </ul>
  );
}
