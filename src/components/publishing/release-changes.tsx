'use client';

import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTRPC } from '@/components/api/trpc';
import { LanguageLabel } from '@/components/shared/language-label';
import { PlainTable } from '@/components/shared/plain-table';
import { QueryBoundary } from '@/components/shared/query-boundary';
import { useProject } from '@/components/shell/use-project';
import { Badge } from '@/components/ui/badge';
import { TableCell, TableRow } from '@/components/ui/table';
import { counted } from '@/domain/format';
import { articleAddress } from '@/domain/site/paths';

const VARIANTS = { added: 'success', removed: 'destructive', moved: 'warning', changed: 'secondary' } as const;

export function SiteLink({ siteUrl, address }: { siteUrl: string; address: string }): ReactNode {
  return (
    <a className="link font-mono text-xs wrap-anywhere" href={siteUrl + address} target="_blank" rel="noreferrer">
      /{address}
    </a>
  );
}

export function ReleaseChanges({ runId, siteUrl }: { runId: number; siteUrl: string }): ReactNode {
  const input = { projectId: useProject().id, runId };
  const query = useQuery(
    useTRPC().publishing.changes.queryOptions(input, { placeholderData: keepPreviousData, meta: { live: false } }),
  );
  return (
    <QueryBoundary query={query}>
      {({ changes, total }) =>
        total === 0 ? (
          <p className="text-muted-foreground">No article changes; only what surrounds the articles does.</p>
        ) : (
          <>
            <PlainTable label="Changes" columns={['Change', 'Title', 'Language', 'Address']}>
              {changes.map((change) => (
                <TableRow key={change.pageId}>
                  <TableCell>
                    <Badge variant={VARIANTS[change.kind]}>{change.kind}</Badge>
                  </TableCell>
                  <TableCell className="min-w-48">
                    <bdi>{change.title}</bdi>
                  </TableCell>
                  <TableCell>
                    <LanguageLabel code={change.language} />
                  </TableCell>
                  <TableCell className="min-w-48">
                    {change.kind !== 'removed' && <SiteLink siteUrl={siteUrl} address={articleAddress(change)} />}
                  </TableCell>
                </TableRow>
              ))}
            </PlainTable>
            {total > changes.length && (
              <p className="text-muted-foreground">And {counted(total - changes.length, 'more page')}.</p>
            )}
          </>
        )
      }
    </QueryBoundary>
  );
}
