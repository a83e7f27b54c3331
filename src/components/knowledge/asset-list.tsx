'use client';

import { useInfiniteQuery, useMutation, useQuery } from '@tanstack/react-query';
import { Lightbulb } from 'lucide-react';
import Link from 'next/link';
import { type ReactNode, useState } from 'react';
import { useTRPC } from '@/components/api/trpc';
import { ConfirmDialog } from '@/components/shared/confirm-dialog';
import { EmptyState } from '@/components/shared/empty-state';
import { Panel } from '@/components/shared/panel';
import { QueryBoundary } from '@/components/shared/query-boundary';
import { RelativeTime } from '@/components/shared/relative-time';
import { Section } from '@/components/shared/section';
import { Allowed } from '@/components/shell/allowed';
import { useProject } from '@/components/shell/use-project';
import { Badge } from '@/components/ui/badge';
import { Button } from '@/components/ui/button';
import type { ListedAsset } from '@/server/knowledge/list-assets';
import { BY_ID } from './paging';

const KINDS: Record<ListedAsset['kind'], string> = { document: 'Library', upload: 'File', note: 'Note' };

export function AssetList(): ReactNode {
  const { id: projectId, path } = useProject();
  const query = useInfiniteQuery(useTRPC().knowledge.assets.infiniteQueryOptions({ projectId }, BY_ID));
  return (
    <Section title="Accepted knowledge">
      <QueryBoundary query={query}>
        {({ pages }) =>
          pages[0]!.assets.length > 0 ? (
            <ul aria-label="Accepted knowledge" className="divide-y rounded-lg border bg-card">
              {pages
                .flatMap(({ assets }) => assets)
                .map((asset) => (
                  <AssetRow key={asset.id} asset={asset} />
                ))}
            </ul>
          ) : (
            <EmptyState
              icon={Lightbulb}
              title="Nothing is accepted yet"
              description="Accept a document in the library, upload a file or add a note."
            >
              <Button asChild variant="outline">
                <Link href={`${path}/library`}>Open the library</Link>
              </Button>
            </EmptyState>
          )
        }
      </QueryBoundary>
      {query.hasNextPage && (
        <Button variant="outline" className="self-center" onClick={() => void query.fetchNextPage()}>
          Show more
        </Button>
      )}
    </Section>
  );
}

function AssetRow({ asset }: { asset: ListedAsset }): ReactNode {
  const key = { projectId: useProject().id, assetId: asset.id };
  const [open, setOpen] = useState<'text' | 'withdrawal'>();
  const close = (): void => setOpen(undefined);
  const withdraw = useMutation(useTRPC().knowledge.withdraw.mutationOptions({ onSuccess: close }));
  return (
    <li className="flex items-center gap-3 px-3 py-2">
      <Badge variant="secondary">{KINDS[asset.kind]}</Badge>
      <div className="min-w-0 flex-1">
        <button
          type="button"
          className="text-start font-medium wrap-anywhere hover:underline"
          onClick={() => setOpen('text')}
        >
          <bdi>{asset.title}</bdi>
        </button>
        <p className="text-xs text-muted-foreground">
          {asset.topic ?? 'The whole project'} · {asset.acceptedBy}, <RelativeTime date={asset.acceptedAt} />
        </p>
      </div>
      <Allowed to="sources:manage">
        <Button size="sm" variant="ghost" aria-label={`Withdraw ${asset.title}`} onClick={() => setOpen('withdrawal')}>
          Withdraw
        </Button>
      </Allowed>
      {open === 'text' && (
        <Panel title={asset.title} description={asset.url ?? 'The text as it was accepted.'} onClose={close}>
          <AssetText {...key} />
        </Panel>
      )}
      {open === 'withdrawal' && (
        <ConfirmDialog
          destructive
          title={`Withdraw “${asset.title}”?`}
          description="No new draft is given it. Texts that cite it stay as they are."
          confirmLabel="Withdraw"
          pending={withdraw.isPending}
          onOpenChange={close}
          onConfirm={() => withdraw.mutate(key)}
        />
      )}
    </li>
  );
}

function AssetText(key: { projectId: number; assetId: number }): ReactNode {
  const query = useQuery(useTRPC().knowledge.text.queryOptions(key, { meta: { live: false } }));
  return (
    <QueryBoundary query={query}>
      {(text) => (
        <p dir="auto" className="wrap-anywhere whitespace-pre-wrap">
          {text}
        </p>
      )}
    </QueryBoundary>
  );
}
