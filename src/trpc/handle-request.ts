import { TRPCError } from '@trpc/server';
import { fetchRequestHandler } from '@trpc/server/adapters/fetch';
import { callerOfToken, TOKEN_PREFIX } from '@/server/accounts/api-tokens';
import { authOf } from '@/server/accounts/auth';
import { comesFromConsole, isTooLargeForStranger } from '@/server/accounts/request-checks';
import { bearerToken } from '@/server/read-request';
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
      // No browser adds this header by itself, and cookies are ignored beside it, so its origin does not matter.
      const token = bearerToken(request);
      if (token?.startsWith(TOKEN_PREFIX)) {
        const caller = await callerOfToken(runtime.db, token);
        if (caller) return { runtime, ...caller };
        throw new TRPCError({
          code: 'UNAUTHORIZED',
          message: 'This API token is unknown, expired or revoked; make a new one under Account.',
        });
      }
      // tRPC takes mutations by POST alone.
      if (request.method === 'POST' && !comesFromConsole(runtime.settings, request.headers)) {
        throw new TRPCError({
          code: 'FORBIDDEN',
          message: 'This request came from another address; set FORGE_URL to the address at which you open Forge.',
        });
      }
      const caller = await authOf(runtime).callerOf(request.headers);
      if (!caller && isTooLargeForStranger(request.headers)) throw signedOut();
      return { runtime, actor: null, ...caller };
    },
    responseMeta: () => ({ headers: { 'cache-control': 'no-store, no-transform' } }),
    onError({ error, path }) {
      if (error.code === 'INTERNAL_SERVER_ERROR')
        runtime.log.error({ err: error.cause ?? error, path }, 'a request failed');
    },
  });
}
