'use client';

import { useQuery } from '@tanstack/react-query';
import Link from 'next/link';
import { useQueryStates } from 'nuqs';
import type { ReactNode } from 'react';
import { useTRPC } from '@/components/api/trpc';
import { LanguageLabel } from '@/components/shared/language-label';
import { LISTING } from '@/components/shared/listing-address';
import { PageHeader } from '@/components/shared/page-header';
import { QueryBoundary } from '@/components/shared/query-boundary';
import { Stat, StatRow } from '@/components/shared/stat';
import { useProject } from '@/components/shell/use-project';
import { Alert, AlertDescription, AlertTitle } from '@/components/ui/alert';
import { Tabs, TabsContent, TabsList, TabsTrigger } from '@/components/ui/tabs';
import { counted } from '@/domain/format';
import type { SiteStatus } from '@/server/publishing/site-status';
import { PUBLISHING_TAB } from './address';
import { CategoryAddresses, PageAddresses } from './addresses';
import { Calendar } from './calendar';
import { Releases } from './releases';
import { SiteButtons } from './site-buttons';
import { Waves } from './waves';

const HELD_SHOWN = 20;

function HeldBack({ pages }: { pages: SiteStatus['heldBack'] }): ReactNode {
  const { path } = useProject();
  if (pages.length === 0) return null;
  return (
    <Alert variant="warning">
      <AlertTitle>{counted(pages.length, 'page')} held back; the rest of the site went out</AlertTitle>
      <AlertDescription>
        <ul className="grid gap-1">
          {pages.slice(0, HELD_SHOWN).map(({ pageId, title, language, reason }) => (
            <li key={pageId}>
              <Link className="link" href={`${path}/review/${pageId}`}>
                {title}
              </Link>{' '}
              (<LanguageLabel code={language} />) {reason}
            </li>
          ))}
        </ul>
      </AlertDescription>
    </Alert>
  );
}

export function PublishingScreen(): ReactNode {
  const [{ tab }, setAddress] = useQueryStates({ tab: PUBLISHING_TAB, ...LISTING });
  const query = useQuery(useTRPC().publishing.status.queryOptions({ projectId: useProject().id }));
  return (
    <>
      <PageHeader
        title="Publishing"
        description="What is live, what waits, and each release. A release is verified before it is switched on."
      >
        {query.data?.hasRelease && <SiteButtons {...query.data} />}
      </PageHeader>
      <QueryBoundary query={query}>
        {(status) => {
          const panels = {
            releases: <Releases status={status} />,
            calendar: <Calendar />,
            waves: <Waves />,
            pages: <PageAddresses previewUrl={status.previewUrl} />,
            categories: <CategoryAddresses previewUrl={status.previewUrl} />,
          };
          return (
            <>
              <StatRow>
                <Stat label="Live pages" value={status.livePages} />
                <Stat label="Waiting to go live" value={status.scheduledPages} />
                <Stat label="Held back" value={status.heldBack.length} />
              </StatRow>
              <HeldBack pages={status.heldBack} />
              <Tabs
                value={tab}
                onValueChange={(value) => void setAddress({ tab: PUBLISHING_TAB.parse(value), q: null, page: null })}
              >
                <TabsList>
                  <TabsTrigger value="releases">Releases</TabsTrigger>
                  <TabsTrigger value="calendar">Calendar</TabsTrigger>
                  <TabsTrigger value="waves">Waves</TabsTrigger>
                  <TabsTrigger value="pages">Pages</TabsTrigger>
                  <TabsTrigger value="categories">Categories</TabsTrigger>
                </TabsList>
                <TabsContent value={tab}>{panels[tab]}</TabsContent>
              </Tabs>
            </>
          );
        }}
      </QueryBoundary>
    </>
  );
}
