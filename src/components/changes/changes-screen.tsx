'use client';

import { parseAsString, parseAsStringLiteral, useQueryState } from 'nuqs';
import type { ReactNode } from 'react';
import { PageHeader } from '@/components/shared/page-header';
import { Tabs, TabsContent, TabsList, TabsTrigger } from '@/components/ui/tabs';
import { SearchForm } from './search-form';
import { TermForm } from './term-form';

const TABS = ['replace', 'term'] as const;

export function ChangesScreen(): ReactNode {
  const [tab, setTab] = useQueryState('tab', parseAsStringLiteral(TABS));
  const [term] = useQueryState('term', parseAsString);
  return (
    <>
      <PageHeader
        title="Changes"
        description="Make one change across the whole project, and see it before it happens."
      />
      <Tabs value={tab ?? (term ? 'term' : 'replace')} onValueChange={(to) => void setTab(to as typeof tab)}>
        <TabsList>
          <TabsTrigger value="replace">Search and replace</TabsTrigger>
          <TabsTrigger value="term">Redo a term</TabsTrigger>
        </TabsList>
        <TabsContent value="replace" tabIndex={-1}>
          <SearchForm />
        </TabsContent>
        <TabsContent value="term" tabIndex={-1}>
          <TermForm />
        </TabsContent>
      </Tabs>
    </>
  );
}
