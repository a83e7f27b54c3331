import { MutationCache, QueryCache, QueryClient } from '@tanstack/react-query';
import { isTRPCClientError } from '@trpc/client';
import { toast } from 'sonner';
import superjson from 'superjson';
import type { AppRouter } from '@/trpc/root';

declare module '@tanstack/react-query' {
  interface Register {
    /** `live: false` keeps a query still while others work; this person's own mutations still refresh it. */
    queryMeta: { live?: boolean };
    /**
     * `toast: false` is for a form that shows its own error. `refresh: false` is for what changes nothing on screen,
     * and with `'wait'` a mutation succeeds only once the screen shows its result.
     */
    mutationMeta: { toast?: boolean; refresh?: false | 'wait' };
  }
}

export function createQueryClient(): QueryClient {
  const client: QueryClient = new QueryClient({
    defaultOptions: {
      // Live updates say when data is old. The console may be on this machine, so being offline is no reason to wait.
      queries: { staleTime: 30_000, refetchOnWindowFocus: false, retry: false, networkMode: 'always' },
      mutations: { networkMode: 'always' },
      hydrate: { deserializeData: superjson.deserialize },
    },
    queryCache: new QueryCache({
      onError(error, { state }) {
        const code = isTRPCClientError<AppRouter>(error) ? error.data?.code : undefined;
        if (code === 'UNAUTHORIZED') {
          // In another tab, so that unsaved text in this one is kept.
          toast.error(error.message, {
            id: 'signed-out',
            action: { label: 'Sign in', onClick: () => window.open('/sign-in') },
          });
        } else if (state.data !== undefined && (!code || code === 'INTERNAL_SERVER_ERROR')) {
          // Its last answer stays on screen, where it would pass for the present.
          toast.warning('This screen could not be refreshed, and may be out of date.', { id: 'out-of-date' });
        }
      },
    }),
    mutationCache: new MutationCache({
      onError(error, _input, _result, { meta }) {
        if (meta?.toast !== false) toast.error(error.message);
      },
      async onSuccess(_data, _input, _result, { meta }) {
        if (meta?.refresh === 'wait') await client.invalidateQueries();
        else if (meta?.refresh !== false) void client.invalidateQueries();
      },
    }),
  });
  return client;
}
