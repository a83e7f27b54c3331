import { z } from 'zod';
import { emailSchema, findAccount } from '@/server/accounts/credentials';
import { endSessions } from '@/server/accounts/end-sessions';
import { grantRole, withdrawInvitation } from '@/server/accounts/invitations';
import { listPeople, listSignIns } from '@/server/accounts/list-people';
import { issueResetLink } from '@/server/accounts/passwords';
import { grantSchema, removeRole, setLocked } from '@/server/accounts/roles';
import { id, router, signedInProcedure } from '@/trpc/init';
import { perform } from '@/trpc/operations';

const personProcedure = signedInProcedure.input(z.object({ email: emailSchema }));

export const peopleRouter = router({
  list: signedInProcedure.query(({ ctx }) => listPeople(ctx.db)),
  signIns: personProcedure.query(async ({ ctx, input }) =>
    listSignIns(ctx.db, (await findAccount(ctx.db, input.email)).id),
  ),
  grant: signedInProcedure
    .input(grantSchema)
    .mutation(({ ctx, input }) =>
      perform({ ctx, input }, (unit) => grantRole(unit, ctx.actor, ctx.runtime.settings.consoleUrl, input)),
    ),
  withdrawInvitation: signedInProcedure.input(z.object({ id })).mutation((call) => perform(call, withdrawInvitation)),
  removeRole: personProcedure
    .input(z.object({ projectId: id.nullable() }))
    .mutation((call) => perform(call, removeRole)),
  setLocked: personProcedure.input(z.object({ isLocked: z.boolean() })).mutation((call) => perform(call, setLocked)),
  issueReset: personProcedure.mutation(({ ctx, input }) =>
    perform({ ctx, input }, (unit) => issueResetLink(unit, ctx.runtime.settings.consoleUrl, input.email)),
  ),
  endSessions: personProcedure.mutation(async ({ ctx, input }) =>
    perform({ ctx, input: { userId: (await findAccount(ctx.db, input.email)).id } }, endSessions),
  ),
});
