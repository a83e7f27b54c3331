'use client';

import { keepPreviousData, useInfiniteQuery } from '@tanstack/react-query';
import { Bookmark } from 'lucide-react';
import { useQueryState } from 'nuqs';
import type { ReactNode } from 'react';
import { type Inputs, type Outputs, useTRPC } from '@/components/api/trpc';
import { QueryBoundary } from '@/components/shared/query-boundary';
import { RelativeTime } from '@/components/shared/relative-time';
import { useProject } from '@/components/shell/use-project';
import { Badge } from '@/components/ui/badge';
import { Button } from '@/components/ui/button';
import { cn } from '@/components/ui/cn';
import { BY_CURSOR, OPEN_DOCUMENT } from './address';

type Card = Outputs['library']['related'][number];

export function DocumentRows({ documents, label }: { documents: Card[]; label: string }): ReactNode {
  const [, open] = useQueryState('document', OPEN_DOCUMENT);
  return (
    <ul aria-label={label} className="min-w-0 divide-y rounded-lg border bg-card">
      {documents.map((card) => (
        <li key={card.id} className="relative grid gap-1 px-4 py-3 wrap-anywhere hover:bg-muted/50">
          <button
            type="button"
            lang={card.language}
            dir="auto"
            className={cn(
              'cursor-pointer text-start after:absolute after:inset-0',
              card.isRead ? 'text-muted-foreground' : 'font-semibold',
            )}
            onClick={() => void open(card.id)}
          >
            {card.title}
          </button>
          <p lang={card.language} dir="auto" className="line-clamp-2 text-muted-foreground">
            {card.excerpt}
          </p>
          <div className="flex flex-wrap items-center gap-x-2 gap-y-1 text-xs text-muted-foreground">
            <span>
              {card.sourceName} · <RelativeTime date={card.datedAt} /> · {card.readingMinutes} min
            </span>
            {card.categoryName && (
              <Badge variant="outline" className="max-w-56">
                <span className="truncate">{card.categoryName}</span>
              </Badge>
            )}
            {card.credibility === 'low' && <Badge variant="warning">Low credibility</Badge>}
            {card.isAccepted && <Badge variant="success">Accepted</Badge>}
            {card.isBookmarked && <Bookmark aria-label="Bookmarked" className="size-3.5 fill-current" />}
          </div>
        </li>
      ))}
    </ul>
  );
}

/** Children are shown when nothing matches. */
export function DocumentList({
  filter,
  children,
}: {
  filter: Omit<Inputs['library']['search'], 'projectId'>;
  children: ReactNode;
}): ReactNode {
  const input = { projectId: useProject().id, ...filter };
  const query = useInfiniteQuery(
    useTRPC().library.search.infiniteQueryOptions(input, { ...BY_CURSOR, placeholderData: keepPreviousData }),
  );
  return (
    <QueryBoundary query={query}>
      {({ pages }) =>
        pages[0]!.documents.length === 0 ? (
          children
        ) : (
          <>
            {pages[0]!.isApproximate && (
              <output className="text-muted-foreground">
                No document holds those words. These titles are spelled much like them.
              </output>
            )}
            <DocumentRows label="Documents" documents={pages.flatMap(({ documents }) => documents)} />
            {query.hasNextPage && (
              <Button
                variant="outline"
                size="lg"
                disabled={query.isFetchingNextPage}
                onClick={() => void query.fetchNextPage()}
              >
                Show older
              </Button>
            )}
          </>
        )
      }
    </QueryBoundary>
  );
}
