import { z } from 'zod';
import { createToken, newTokenSchema, revokeToken } from '@/server/accounts/api-tokens';
import { createFirstAdministrator, firstAdministratorSchema } from '@/server/accounts/create-first-administrator';
import { passwordSchema, tokenSchema } from '@/server/accounts/credentials';
import { endSessions } from '@/server/accounts/end-sessions';
import { acceptInvitation, joiningSchema } from '@/server/accounts/invitations';
import { describeOwnAccount } from '@/server/accounts/list-people';
import { changePassword, resetPassword } from '@/server/accounts/passwords';
import { id, publicProcedure, router, signedInProcedure } from '@/trpc/init';
import { perform } from '@/trpc/operations';

export const accountsRouter = router({
  setUp: publicProcedure
    .input(firstAdministratorSchema)
    .mutation(({ ctx, input }) => createFirstAdministrator(ctx.db, input)),
  join: publicProcedure.input(joiningSchema).mutation(({ ctx, input }) => acceptInvitation(ctx.db, input)),
  resetPassword: publicProcedure
    .input(z.object({ token: tokenSchema, password: passwordSchema }))
    .mutation(({ ctx, input }) => resetPassword(ctx.runtime, input)),

  mine: signedInProcedure.query(({ ctx }) => describeOwnAccount(ctx.db, ctx)),
  changePassword: signedInProcedure
    .input(z.object({ current: z.string().max(128), password: passwordSchema }))
    .mutation(({ ctx, input }) => changePassword(ctx.runtime, ctx.actor, input)),
  endSession: signedInProcedure
    .input(z.object({ id: z.string().regex(/^[\w-]{1,100}$/) }))
    .mutation(({ ctx, input }) => perform({ ctx, input: { ...input, userId: ctx.actor.id } }, endSessions)),
  createToken: signedInProcedure
    .input(newTokenSchema)
    .mutation(({ ctx, input }) => perform({ ctx, input }, (unit) => createToken(unit, ctx, input))),
  revokeToken: signedInProcedure
    .input(z.object({ id }))
    .mutation(({ ctx, input }) => perform({ ctx, input: { ...input, userId: ctx.actor.id } }, revokeToken)),
});
