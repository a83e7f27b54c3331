'use client';

import { useQuery } from '@tanstack/react-query';
import { Link2 } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { useTRPC } from '@/components/api/trpc';
import { EmptyState } from '@/components/shared/empty-state';
import { PageHeader } from '@/components/shared/page-header';
import { PlainTable } from '@/components/shared/plain-table';
import { QueryBoundary } from '@/components/shared/query-boundary';
import { Section } from '@/components/shared/section';
import { Stat, StatRow } from '@/components/shared/stat';
import { useProject } from '@/components/shell/use-project';
import { TableCell, TableRow } from '@/components/ui/table';
import type { LinkedArticle } from '@/server/publishing/link-report';

function Articles(props: { title: string; description: string; empty: string; articles: LinkedArticle[] }): ReactNode {
  const { path } = useProject();
  return (
    <Section title={props.title} description={props.description}>
      {props.articles.length === 0 ? (
        <EmptyState title={props.empty} />
      ) : (
        <PlainTable label={props.title} columns={['Article', 'Links in', 'Links out']}>
          {props.articles.map(({ pageId, title, inbound, outbound }) => (
            <TableRow key={pageId}>
              <TableCell>
                <Link className="link" href={`${path}/review/${pageId}`} prefetch={false}>
                  {title}
                </Link>
              </TableCell>
              <TableCell className="tabular-nums">{inbound}</TableCell>
              <TableCell className="tabular-nums">{outbound}</TableCell>
            </TableRow>
          ))}
        </PlainTable>
      )}
    </Section>
  );
}

export function LinksScreen(): ReactNode {
  const query = useQuery(useTRPC().links.report.queryOptions({ projectId: useProject().id }));
  return (
    <>
      <PageHeader
        title="Links"
        description="How the live articles link to each other in their source text. Each language gets its own addresses."
      />
      <QueryBoundary query={query}>
        {(report) =>
          report.articles === 0 ? (
            <EmptyState
              icon={Link2}
              title="No article is live yet"
              description="Links are counted once articles are published."
            />
          ) : (
            <>
              <StatRow>
                <Stat label="Live articles" value={report.articles} />
                <Stat label="Links" value={report.links} />
                <Stat label="Orphans" value={report.orphanCount} />
                <Stat label="Waiting links" value={report.waitingLinks} hint="Plain text until their target is live" />
              </StatRow>
              <div className="grid items-start gap-6 xl:grid-cols-2">
                <Articles
                  title="Orphans"
                  description="No other article’s text links to these."
                  empty="Every article is linked to"
                  articles={report.orphans}
                />
                <Articles
                  title="Most linked"
                  description="By the number of articles that link to them."
                  empty="No article links to another"
                  articles={report.mostLinked}
                />
              </div>
            </>
          )
        }
      </QueryBoundary>
    </>
  );
}
