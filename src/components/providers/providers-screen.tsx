'use client';

import { useQuery } from '@tanstack/react-query';
import { Plug, Plus } from 'lucide-react';
import { useSearchParams } from 'next/navigation';
import { type ReactNode, useState } from 'react';
import { useTRPC } from '@/components/api/trpc';
import { EmptyState } from '@/components/shared/empty-state';
import { PageHeader } from '@/components/shared/page-header';
import { QueryBoundary } from '@/components/shared/query-boundary';
import { BackButton } from '@/components/shell/way-back';
import { Button } from '@/components/ui/button';
import { PriceTable } from './price-table';
import { ProviderCard } from './provider-card';
import { ProviderDialog } from './provider-dialog';

export function ProvidersScreen(): ReactNode {
  const providers = useQuery(useTRPC().providers.list.queryOptions());
  const [isAdding, setIsAdding] = useState(false);
  const hasAny = Boolean(providers.data?.length);
  const canGoOn = useSearchParams().has('next') && hasAny;
  const add = (
    <Button variant={canGoOn ? 'outline' : 'default'} onClick={() => setIsAdding(true)}>
      <Plus />
      Add a provider
    </Button>
  );
  return (
    <>
      <PageHeader title="Providers" description="The services whose models write for you. All projects share them.">
        {hasAny && add}
        {canGoOn ? <BackButton variant="default">Continue</BackButton> : <BackButton />}
      </PageHeader>
      <QueryBoundary query={providers}>
        {(list) =>
          list.length > 0 ? (
            <div className="grid gap-3">
              {list.map((provider) => (
                <ProviderCard key={provider.ref} provider={provider} canBeDefault={list[0]!.id !== null} />
              ))}
            </div>
          ) : (
            <EmptyState
              icon={Plug}
              title="No provider yet"
              description="Connect OpenAI, Anthropic, Google, or any OpenAI-compatible server. The first one becomes the default for every project."
            >
              {add}
            </EmptyState>
          )
        }
      </QueryBoundary>
      <PriceTable />
      {isAdding && <ProviderDialog onClose={() => setIsAdding(false)} />}
    </>
  );
}
