import { linkReport } from '@/server/publishing/link-report';
import { projectProcedure, router } from '@/trpc/init';

export const linksRouter = router({
  report: projectProcedure.query(({ ctx, input }) => linkReport(ctx.db, input.projectId)),
});
