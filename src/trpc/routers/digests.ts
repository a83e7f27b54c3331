import { z } from 'zod';
import { exportDigest } from '@/server/digests/export-digest';
import { generateDigest } from '@/server/digests/generate-digest';
import { listDigests } from '@/server/digests/list-digests';
import { id, projectProcedure, router } from '@/trpc/init';
import { languageCode } from '@/trpc/inputs';
import { estimateOf, perform } from '@/trpc/operations';

const onTopic = projectProcedure.input(z.object({ categoryId: id.nullable() }));

export const digestsRouter = router({
  list: projectProcedure.query(({ ctx, input }) => listDigests(ctx.db, input.projectId)),
  email: projectProcedure
    .input(z.object({ masterId: id, language: languageCode }))
    .query(({ ctx, input }) => exportDigest(ctx.db, input)),
  estimate: onTopic.query((call) => estimateOf(call, generateDigest)),
  generate: onTopic.mutation((call) => perform(call, generateDigest)),
});
