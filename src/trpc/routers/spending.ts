import { z } from 'zod';
import { SPENDING_GROUPS, SPENDING_PERIODS } from '@/domain/models/spending';
import { budgetSchema, saveBudget } from '@/server/models/set-budget';
import { loadBudgets, spendingReport } from '@/server/status/spending-report';
import { projectProcedure, router } from '@/trpc/init';

export const spendingRouter = router({
  report: projectProcedure
    .input(z.object({ period: z.enum(SPENDING_PERIODS), group: z.enum(SPENDING_GROUPS) }))
    .query(({ ctx, input }) => spendingReport(ctx.runtime, input)),
  budgets: projectProcedure.query(({ ctx, input }) => loadBudgets(ctx.runtime, input.projectId)),
  saveBudget: projectProcedure
    .input(budgetSchema)
    .mutation(({ ctx, input }) => saveBudget(ctx.db, ctx.actor, input.projectId, input)),
});
