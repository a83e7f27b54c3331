'use client';

import { useQueryState, useQueryStates } from 'nuqs';
import type { ReactNode } from 'react';
import { Pager } from '@/components/review/pager';
import { Choice } from '@/components/shared/choice';
import { type Loadable, QueryBoundary } from '@/components/shared/query-boundary';
import { useProject } from '@/components/shell/use-project';
import { Input } from '@/components/ui/input';
import { languageName } from '@/domain/languages';
import { type Listing, ROWS_SHOWN } from '@/domain/site/listing';
import { LISTING, toListing } from './address';

export function useListing(): { projectId: number } & Listing {
  return { projectId: useProject().id, ...toListing(useQueryStates(LISTING)[0]) };
}

/** The language in the address, and the control that changes it. */
export function useLanguage(): [language: string, control: ReactNode] {
  const { languages, sourceLanguage } = useProject();
  const [asked, setLanguage] = useQueryState('language');
  const codes = languages.map(({ code }) => code);
  const language = codes.find((code) => code === asked) ?? sourceLanguage;
  const onChange = (code: string | null): void => void setLanguage(code);
  return [
    language,
    <Choice
      key="language"
      label="Language"
      value={language}
      options={codes}
      nameOf={languageName}
      onChange={onChange}
    />,
  ];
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
