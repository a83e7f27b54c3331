import { initTRPC } from '@trpc/server';
import superjson from 'superjson';
import { z } from 'zod';
import type { Person } from '@/domain/actor';
import { UserError } from '@/domain/errors';
import type { Runtime } from '@/server/runtime';
import { explain, signedOut, UNEXPECTED } from './errors';

export interface Context {
  runtime: Runtime;
  actor: Person | null;
}

const t = initTRPC.context<Context>().create({
  transformer: superjson,
  // Never send a stack trace.
  isDev: false,
  errorFormatter: ({ shape, error }) =>
    error.code === 'INTERNAL_SERVER_ERROR' ? { ...shape, message: UNEXPECTED } : shape,
  sse: { ping: { enabled: true, intervalMs: 15_000 }, client: { reconnectAfterInactivityMs: 40_000 } },
});

export const router = t.router;

/** A row's id, within the range of its column. */
export const id = z.int32().positive();

export const publicProcedure = t.procedure.use(async ({ ctx, next }) => {
  const result = await next({ ctx: { db: ctx.runtime.db } });
  if (!result.ok) throw explain(result.error);
  return result;
});

export const signedInProcedure = publicProcedure.use(({ ctx: { actor }, next }) => {
  if (!actor) throw signedOut();
  return next({ ctx: { actor } });
});

/** Its input has `projectId`, beside whatever a further `.input()` adds. */
export const projectProcedure = signedInProcedure
  .input(z.object({ projectId: id }))
  .use(async ({ ctx, input, next }) => {
    if ((await ctx.db.project.count({ where: { id: input.projectId } })) === 0) {
      throw new UserError('That project does not exist; reload and choose another.', 'not_found');
    }
    return next();
  });
