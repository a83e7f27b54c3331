'use client';

import { useQuery } from '@tanstack/react-query';
import { Library } from 'lucide-react';
import Link from 'next/link';
import { useQueryStates } from 'nuqs';
import type { ReactNode } from 'react';
import { useTRPC } from '@/components/api/trpc';
import { capitalized } from '@/components/shared/capitalized';
import { Choice, optionsOfRows } from '@/components/shared/choice';
import { DayFilter } from '@/components/shared/day-filter';
import { EmptyState } from '@/components/shared/empty-state';
import { useProject } from '@/components/shell/use-project';
import { Button } from '@/components/ui/button';
import { CREDIBILITIES, TONES } from '@/domain/sources/vocabulary';
import { DOCUMENT_FILTERS } from './address';
import { DocumentList } from './document-list';
import { SearchBox, useSettledQuery } from './search-box';
import { useTopics } from './use-topics';

export function DocumentBrowser(): ReactNode {
  const project = useProject();
  const [filters, set] = useQueryStates(DOCUMENT_FILTERS);
  const query = useSettledQuery();
  const { data: sources = [] } = useQuery(useTRPC().library.sources.queryOptions({ projectId: project.id }));

  return (
    <>
      <SearchBox />
      <div className="flex flex-wrap gap-2 *:max-w-48">
        <Choice
          label="Source"
          all="All sources"
          value={filters.sourceId}
          {...optionsOfRows(sources)}
          onChange={(sourceId) => void set({ sourceId })}
        />
        <Choice
          label="Topic"
          all="All topics"
          value={filters.categoryId}
          {...optionsOfRows(useTopics())}
          onChange={(categoryId) => void set({ categoryId })}
        />
        <Choice
          label="Credibility"
          all="Any credibility"
          value={filters.credibility}
          options={CREDIBILITIES}
          nameOf={capitalized}
          onChange={(credibility) => void set({ credibility })}
        />
        <Choice
          label="Tone"
          all="Any tone"
          value={filters.tone}
          options={TONES}
          nameOf={capitalized}
          onChange={(tone) => void set({ tone })}
        />
        <Choice
          label="Show"
          all="Everything"
          value={filters.only}
          options={['accepted', 'bookmarked'] as const}
          nameOf={capitalized}
          onChange={(only) => void set({ only })}
        />
        <div className="flex max-w-none! flex-wrap gap-2">
          <DayFilter label="From" value={filters.since} onChange={(since) => void set({ since })} />
          <DayFilter label="To" value={filters.until} onChange={(until) => void set({ until })} />
        </div>
      </div>
      <DocumentList filter={{ ...filters, query }}>
        {Object.values(filters).some(Boolean) ? (
          <EmptyState title="No document matches">
            <Button variant="outline" onClick={() => void set(null)}>
              Clear the filters
            </Button>
          </EmptyState>
        ) : (
          <EmptyState icon={Library} title="The library is empty" description="It fills as your sources are crawled.">
            <Button asChild>
              <Link href={`${project.path}/sources`}>Go to the sources</Link>
            </Button>
          </EmptyState>
        )}
      </DocumentList>
    </>
  );
}
