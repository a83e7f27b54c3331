import { TRPCError } from '@trpc/server';
import { fetchRequestHandler } from '@trpc/server/adapters/fetch';
import { authOf } from '@/server/accounts/auth';
import { comesFromConsole, isTooLargeForStranger } from '@/server/accounts/request-checks';
import type { Runtime } from '@/server/runtime';
import { signedOut } from './errors';
import { appRouter } from './root';

export function handleRequest(runtime: Runtime, request: Request): Promise<Response> {
  return fetchRequestHandler({
    endpoint: '/api/trpc',
    req: request,
    router: appRouter,
    allowMethodOverride: true,
    async createContext() {
      // tRPC takes mutations by POST alone.
      if (request.method === 'POST' && !comesFromConsole(runtime.settings, request.headers)) {
        throw new TRPCError({
          code: 'FORBIDDEN',
          message: 'This request came from another address; set FORGE_URL to the address at which you open Forge.',
        });
      }
      const actor = await authOf(runtime).personOf(request.headers);
      if (!actor && isTooLargeForStranger(request.headers)) throw signedOut();
      return { runtime, actor };
    },
    responseMeta: () => ({ headers: { 'cache-control': 'no-store, no-transform' } }),
    onError({ error, path }) {
      if (error.code === 'INTERNAL_SERVER_ERROR')
        runtime.log.error({ err: error.cause ?? error, path }, 'a request failed');
    },
  });
}
