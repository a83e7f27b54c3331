'use client';

import { QueryClientProvider } from '@tanstack/react-query';
import { createTRPCClient, httpBatchLink, httpSubscriptionLink, splitLink, type TRPCClient } from '@trpc/client';
import { type ReactNode, useState } from 'react';
import superjson from 'superjson';
import type { AppRouter } from '@/trpc/root';
import { createQueryClient } from './query-client';
import { TRPCProvider } from './trpc';

function createClient(): TRPCClient<AppRouter> {
  const endpoint = { url: '/api/trpc', transformer: superjson };
  return createTRPCClient<AppRouter>({
    links: [
      splitLink({
        condition: ({ type }) => type === 'subscription',
        true: httpSubscriptionLink(endpoint),
        false: httpBatchLink({
          ...endpoint,
          // A query's input, such as a long selection, may not fit in an address.
          methodOverride: 'POST',
          fetch: (url, options) =>
            fetch(url, options as RequestInit).catch((cause: unknown) => {
              throw new Error('Forge does not answer; check that it is running and try again.', { cause });
            }),
        }),
      }),
    ],
  });
}

export function ApiProvider({ children }: { children: ReactNode }): ReactNode {
  const [queryClient] = useState(createQueryClient);
  const [trpcClient] = useState(createClient);
  return (
    <QueryClientProvider client={queryClient}>
      <TRPCProvider trpcClient={trpcClient} queryClient={queryClient}>
        {children}
      </TRPCProvider>
    </QueryClientProvider>
  );
}
