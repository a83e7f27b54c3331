'use client';

import { useQuery } from '@tanstack/react-query';
import { parseAsStringLiteral, useQueryState } from 'nuqs';
import type { ReactNode } from 'react';
import { useTRPC } from '@/components/api/trpc';
import { PageHeader } from '@/components/shared/page-header';
import { QueryBoundary } from '@/components/shared/query-boundary';
import { useProject } from '@/components/shell/use-project';
import { Tabs, TabsContent, TabsList, TabsTrigger } from '@/components/ui/tabs';
import { AddressForm } from './address-form';
import { AppearanceForm } from './appearance-form';
import { PlainPages } from './plain-pages';
import { WordsForm } from './words-form';

const TAB = parseAsStringLiteral(['address', 'appearance', 'words', 'pages']).withDefault('address');

export function SiteSettingsScreen(): ReactNode {
  const [tab, setTab] = useQueryState('tab', TAB);
  const query = useQuery(useTRPC().site.settings.queryOptions({ projectId: useProject().id }));
  return (
    <>
      <PageHeader
        title="Site"
        description="Where the site lives, how it looks and what it says. A change goes out with the next release."
      />
      <QueryBoundary query={query}>
        {(settings) => (
          <Tabs value={tab} onValueChange={(value) => void setTab(TAB.parse(value))}>
            <TabsList>
              <TabsTrigger value="address">Address and pace</TabsTrigger>
              <TabsTrigger value="appearance">Appearance</TabsTrigger>
              <TabsTrigger value="words">Words</TabsTrigger>
              <TabsTrigger value="pages">Plain pages</TabsTrigger>
            </TabsList>
            <TabsContent value="address">
              <AddressForm settings={settings} />
            </TabsContent>
            <TabsContent value="appearance">
              <AppearanceForm theme={settings.theme} />
            </TabsContent>
            <TabsContent value="words">
              <WordsForm own={settings.theme.words} />
            </TabsContent>
            <TabsContent value="pages">
              <PlainPages pages={settings.plainPages} />
            </TabsContent>
          </Tabs>
        )}
      </QueryBoundary>
    </>
  );
}
