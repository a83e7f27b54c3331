'use client';

import Link from 'next/link';
import type { ReactNode } from 'react';
import { capitalized } from '@/components/shared/capitalized';
import { PlainTable } from '@/components/shared/plain-table';
import { RelativeTime } from '@/components/shared/relative-time';
import { Allowed } from '@/components/shell/allowed';
import { useProject } from '@/components/shell/use-project';
import { Badge } from '@/components/ui/badge';
import { TableCell, TableRow } from '@/components/ui/table';
import { counted } from '@/domain/format';
import { KIND_NAMES } from '@/domain/sources/vocabulary';
import type { Source } from './source';
import { SourceActions } from './source-actions';

function State({ source }: { source: Source }): ReactNode {
  const { site, hasToken, pagesToRead, isListing, lastCrawlAt, lastFresh, notice } = source;
  if (!site) return hasToken ? 'Accepts documents' : 'Has no token';
  if (pagesToRead > 0) return <Badge>{counted(pagesToRead, 'page')} to read</Badge>;
  if (isListing) return <Badge>Crawling</Badge>;
  if (notice) return <Badge variant="warning">Needs a look</Badge>;
  if (!lastCrawlAt) return 'Not crawled yet';
  return (
    <>
      {lastFresh ? `${lastFresh.toLocaleString('en')} new` : 'Nothing new'}, <RelativeTime date={lastCrawlAt} />
    </>
  );
}

export function SourceTable({ sources }: { sources: Source[] }): ReactNode {
  const { path } = useProject();
  return (
    <PlainTable columns={['Source', 'Credibility', 'Documents', 'Last crawl', 'Next', '']} figures={['Documents']}>
      {sources.map((source) => (
        <TableRow key={source.id}>
          <TableCell className="w-2/5 max-w-0 min-w-56 py-2">
            <div className="flex items-center gap-2">
              <span className="truncate font-medium">{source.name}</span>
              <Badge variant="outline">{KIND_NAMES[source.kind]}</Badge>
              {source.isOwn && <Badge>Own site, {counted(source.articles, 'article')}</Badge>}
            </div>
            <div className="truncate text-xs text-muted-foreground">{source.site?.url}</div>
          </TableCell>
          <TableCell>{capitalized(source.credibility)}</TableCell>
          <TableCell className="text-right tabular-nums">
            <Link href={`${path}/library?sourceId=${source.id}`} prefetch={false} className="link">
              {source.documents.toLocaleString('en')}
            </Link>
          </TableCell>
          <TableCell className="whitespace-nowrap">
            <State source={source} />
          </TableCell>
          <TableCell className="whitespace-nowrap text-muted-foreground">
            {source.nextCrawlAt ? <RelativeTime date={source.nextCrawlAt} /> : source.site && 'When asked'}
          </TableCell>
          <TableCell>
            <Allowed to="sources:manage">
              <SourceActions source={source} />
            </Allowed>
          </TableCell>
        </TableRow>
      ))}
    </PlainTable>
  );
}
