'use client';

import { useMutation, useQuery } from '@tanstack/react-query';
import { SearchX } from 'lucide-react';
import { type ReactNode, useId } from 'react';
import { useTRPC, useTRPCClient } from '@/components/api/trpc';
import { EmptyState } from '@/components/shared/empty-state';
import { QueryBoundary } from '@/components/shared/query-boundary';
import { useToggled } from '@/components/shared/use-toggled';
import { useProject } from '@/components/shell/use-project';
import { Alert } from '@/components/ui/alert';
import { Button } from '@/components/ui/button';
import { counted } from '@/domain/format';
import type { Search } from '@/domain/review/replace-text';
import { FoundPageCard } from './found-page-card';
import { ReplacedNotice } from './replaced-notice';

interface SearchResultsProps {
  search: Search & { language: string; after: number };
  onFurther: (after: number) => void;
}

/** One stretch of a search. It is read once and held still, so that what is replaced is what was seen. */
export function SearchResults({ search, onFurther }: SearchResultsProps): ReactNode {
  const client = useTRPCClient();
  const input = { projectId: useProject().id, ...search };
  const found = useQuery({
    queryKey: ['search', useId()],
    queryFn: () => client.changes.find.query(input),
    staleTime: 'static',
    gcTime: 0,
  });
  const replace = useMutation(useTRPC().changes.replace.mutationOptions());
  const [leftOut, toggle] = useToggled<string>();

  const chosen = (found.data?.pages ?? []).flatMap(({ pageId, revisionId, blocks }) => {
    const taken = blocks.filter(({ blockId, isSafe }) => isSafe && !leftOut.has(`${pageId} ${blockId}`));
    const count = taken.reduce((sum, block) => sum + block.count, 0);
    return count > 0 ? { pageId, revisionId, blockIds: taken.map(({ blockId }) => blockId), count } : [];
  });
  const total = chosen.reduce((sum, { count }) => sum + count, 0);

  return (
    <QueryBoundary query={found}>
      {({ pages, next }) => (
        <>
          {replace.data && <ReplacedNotice replaced={replace.data} />}
          {!replace.data && pages.length > 0 && (
            <div className="sticky top-0 z-10 flex items-center justify-between gap-2 border-t bg-background py-2">
              <output className="font-medium">
                {counted(total, 'replacement')} in {counted(chosen.length, 'page')}
              </output>
              <Button
                disabled={total === 0 || replace.isPending}
                onClick={() => replace.mutate({ ...input, pages: chosen })}
              >
                Replace
              </Button>
            </div>
          )}
          {next !== null && (
            <Alert className="flex flex-wrap items-center justify-between gap-2 py-1.5">
              A large project is searched in stretches, and more articles follow this one.
              <Button size="sm" variant="outline" onClick={() => onFurther(next)}>
                Search further
              </Button>
            </Alert>
          )}
          {pages.length === 0 && next === null && (
            <EmptyState icon={SearchX} title="Nothing found" description="Try without “Match case” or “Whole words”." />
          )}
          {!replace.data &&
            pages.map((page) => <FoundPageCard key={page.pageId} page={page} leftOut={leftOut} onToggle={toggle} />)}
        </>
      )}
    </QueryBoundary>
  );
}
