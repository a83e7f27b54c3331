'use client';

import { useMutation, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTRPC } from '@/components/api/trpc';
import { EmptyState } from '@/components/shared/empty-state';
import { textOf, withFields } from '@/components/shared/form-fields';
import { QueryBoundary } from '@/components/shared/query-boundary';
import { Allowed, useAllowed } from '@/components/shell/allowed';
import { useProject } from '@/components/shell/use-project';
import { Button } from '@/components/ui/button';
import { Input } from '@/components/ui/input';
import type { PhotoService } from '@/domain/site/stock-photos';
import { ImageGrid, Thumbnail } from './thumbnail';

const SERVICES: Record<PhotoService, { label: string; site: string; terms: string }> = {
  pexels: {
    label: 'Pexels',
    site: 'https://www.pexels.com/api/',
    terms: 'A photo that you pick is copied to your site, with its credit.',
  },
  unsplash: {
    label: 'Unsplash',
    site: 'https://unsplash.com/developers',
    terms: 'A photo that you pick is shown from Unsplash’s own servers, with its credit, as its terms ask.',
  },
};

export function StockPhotos({
  service,
  onPicked,
}: {
  service: PhotoService;
  onPicked: (name: string) => void;
}): ReactNode {
  const { images } = useTRPC();
  const at = { projectId: useProject().id, service };
  const { label, site, terms } = SERVICES[service];
  const connected = useQuery(images.services.queryOptions({ projectId: at.projectId }));
  const saveKey = useMutation(images.saveKey.mutationOptions());
  const search = useMutation(images.search.mutationOptions({ meta: { refresh: false } }));
  const pick = useMutation(images.pick.mutationOptions({ onSuccess: onPicked }));
  const mayConnect = useAllowed('connections:manage');
  const link = (href: string, text: string): ReactNode => (
    <a className="link underline" href={href} target="_blank" rel="noreferrer">
      {text}
    </a>
  );
  const connect = (
    <EmptyState
      title={`Connect ${label}`}
      description={
        <>
          {terms} {mayConnect ? 'Get' : 'An administrator can add'} a key from {link(site, label)}.
        </>
      }
    >
      <Allowed to="connections:manage">
        <form
          className="flex gap-2"
          onSubmit={withFields((fields) => saveKey.mutate({ ...at, key: textOf(fields, 'key') }))}
        >
          <Input
            name="key"
            type="password"
            autoComplete="off"
            required
            aria-label={`${label} key`}
            placeholder="API key"
          />
          <Button type="submit">Save key</Button>
        </form>
      </Allowed>
    </EmptyState>
  );
  return (
    <QueryBoundary query={connected}>
      {(services) =>
        !services.includes(service) ? (
          connect
        ) : (
          <>
            <form
              className="flex flex-wrap gap-2"
              onSubmit={withFields((fields) => search.mutate({ ...at, query: textOf(fields, 'query') }))}
            >
              <Input
                name="query"
                type="search"
                required
                className="w-72"
                aria-label="What the photo should show"
                placeholder="What the photo should show"
              />
              <Button type="submit" disabled={search.isPending}>
                Search {label}
              </Button>
              {mayConnect && (
                <Button
                  type="button"
                  variant="ghost"
                  className="ml-auto"
                  onClick={() => saveKey.mutate({ ...at, key: '' })}
                >
                  Forget the key
                </Button>
              )}
            </form>
            <p className="text-muted-foreground">
              {search.data?.length === 0 ? 'No photo was found; try other words.' : terms}
            </p>
            <ImageGrid label="Photos">
              {search.data?.map(({ id, thumbnail, description, credit }) => (
                <li key={id} className="grid gap-1 text-xs text-muted-foreground">
                  <button
                    type="button"
                    className="cursor-pointer"
                    aria-label={`Pick ${description || id}`}
                    disabled={pick.isPending}
                    onClick={() => pick.mutate({ ...at, id })}
                  >
                    <Thumbnail name={id} hotlink={thumbnail} />
                  </button>
                  <span>
                    {link(credit.authorUrl, credit.author)} on {link(credit.serviceUrl, credit.service)}
                  </span>
                </li>
              ))}
            </ImageGrid>
          </>
        )
      }
    </QueryBoundary>
  );
}
