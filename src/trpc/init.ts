import { initTRPC } from '@trpc/server';
import superjson from 'superjson';
import { z } from 'zod';
import type { Access } from '@/domain/access';
import type { Person } from '@/domain/actor';
import type { Runtime } from '@/server/runtime';
import { authorize, type Meta } from './authorize';
import { explain, signedOut, UNEXPECTED } from './errors';

export interface Context {
  runtime: Runtime;
  actor: Person | null;
  /** Without it, the caller is a stranger. */
  access?: Access;
}

const t = initTRPC
  .context<Context>()
  .meta<Meta>()
  .create({
    transformer: superjson,
    // Never send a stack trace.
    isDev: false,
    errorFormatter: ({ shape, error }) =>
      error.code === 'INTERNAL_SERVER_ERROR' ? { ...shape, message: UNEXPECTED } : shape,
    // A stream ends now and then, so that the browser must show again that it may listen.
    sse: {
      maxDurationMs: 300_000,
      ping: { enabled: true, intervalMs: 15_000 },
      client: { reconnectAfterInactivityMs: 40_000 },
    },
  });

export const router = t.router;

/** A row's id, within the range of its column. */
export const id = z.int32().positive();

/** The base of every procedure. Its rule in ./rules says who may call it. */
export const publicProcedure = t.procedure
  .use(async ({ ctx, next }) => {
    const result = await next({ ctx: { db: ctx.runtime.db } });
    if (!result.ok) throw explain(result.error);
    return result;
  })
  .use(async (call) => {
    await authorize(call.ctx.db, call.ctx.access, call);
    return call.next();
  });

export const signedInProcedure = publicProcedure.use(({ ctx: { actor, access }, next }) => {
  if (!actor || !access) throw signedOut();
  return next({ ctx: { actor, access } });
});

/** Its input has `projectId`, beside whatever a further `.input()` adds, and its rule applies in that project. */
export const projectProcedure = signedInProcedure.meta({ inProject: true }).input(z.object({ projectId: id }));
