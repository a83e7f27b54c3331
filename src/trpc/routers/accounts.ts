import { createFirstAdministrator, firstAdministratorSchema } from '@/server/accounts/create-first-administrator';
import { publicProcedure, router } from '@/trpc/init';

export const accountsRouter = router({
  setUp: publicProcedure
    .input(firstAdministratorSchema)
    .mutation(({ ctx, input }) => createFirstAdministrator(ctx.db, input)),
});
