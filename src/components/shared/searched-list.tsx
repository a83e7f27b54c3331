'use client';

import { useQueryStates } from 'nuqs';
import type { ReactNode } from 'react';
import { useProject } from '@/components/shell/use-project';
import { Input } from '@/components/ui/input';
import { type Listing, ROWS_SHOWN } from '@/domain/site/listing';
import { LISTING, toListing } from './listing-address';
import { Pager } from './pager';
import { type Loadable, QueryBoundary } from './query-boundary';

export function useListing(): { projectId: number } & Listing {
  return { projectId: useProject().id, ...toListing(useQueryStates(LISTING)[0]) };
}

interface SearchedListProps<Row> {
  query: Loadable<Row[]>;
  tools?: ReactNode;
  empty: ReactNode;
  children: (rows: Row[]) => ReactNode;
}

/** A list with its search field and pager. Its query takes `useListing()`. */
export function SearchedList<Row>({ query, tools, empty, children }: SearchedListProps<Row>): ReactNode {
  const [{ q, page }, setAddress] = useQueryStates(LISTING);
  return (
    <>
      <div className="flex flex-wrap items-center gap-2">
        <Input
          type="search"
          aria-label="Search"
          placeholder="Search"
          className="w-56"
          value={q}
          onChange={({ target }) => void setAddress({ q: target.value, page: null })}
        />
        {tools}
      </div>
      <QueryBoundary query={query}>
        {(rows) => (
          <>
            {rows.length > 0 ? (
              children(rows.slice(0, ROWS_SHOWN))
            ) : q ? (
              <p className="text-muted-foreground">Nothing matches the search.</p>
            ) : (
              empty
            )}
            <Pager page={page} hasNext={rows.length > ROWS_SHOWN} onChange={(to) => void setAddress({ page: to })} />
          </>
        )}
      </QueryBoundary>
    </>
  );
}
