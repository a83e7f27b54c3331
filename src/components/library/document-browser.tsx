'use client';

import { useQuery } from '@tanstack/react-query';
import { Library } from 'lucide-react';
import Link from 'next/link';
import { useQueryStates } from 'nuqs';
import type { ReactNode } from 'react';
import { useTRPC } from '@/components/api/trpc';
import { Choice } from '@/components/shared/choice';
import { EmptyState } from '@/components/shared/empty-state';
import { useProject } from '@/components/shell/use-project';
import { capitalized } from '@/components/sources/source';
import { Button } from '@/components/ui/button';
import { Input } from '@/components/ui/input';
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
  const day = (name: 'since' | 'until', label: string): ReactNode => (
    <label className="flex items-center gap-2 whitespace-nowrap text-muted-foreground">
      {label}
      <Input
        type="date"
        max="9999-12-31"
        className="w-auto text-foreground"
        value={filters[name] ?? ''}
        onChange={({ target }) => void set({ [name]: target.value || null })}
      />
    </label>
  );

  return (
    <>
      <SearchBox />
      <div className="flex flex-wrap gap-2 *:max-w-48">
        <Choice
          label="Source"
          all="All sources"
          value={filters.sourceId?.toString() ?? null}
          options={sources.map(({ id }) => String(id))}
          nameOf={(id) => sources.find((source) => source.id === Number(id))!.name}
          onChange={(id) => void set({ sourceId: Number(id) || null })}
        />
        <Choice
          label="Topic"
          all="All topics"
          value={filters.categoryId?.toString() ?? null}
          {...useTopics().choices}
          onChange={(id) => void set({ categoryId: Number(id) || null })}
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
        <div className="flex flex-wrap gap-2">
          {day('since', 'From')}
          {day('until', 'To')}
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
