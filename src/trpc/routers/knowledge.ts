import { z } from 'zod';
import { addNote, addUpload, noteSchema, uploadSchema, withdrawAsset } from '@/server/knowledge/assets';
import { loadCoverage, retryUncovered, setSourcePolicy } from '@/server/knowledge/coverage';
import { listAssets, loadAssetText } from '@/server/knowledge/list-assets';
import { listSkills, saveSkill, skillSchema } from '@/server/knowledge/skills';
import { id, projectProcedure, router } from '@/trpc/init';
import { estimateOf, perform } from '@/trpc/operations';

const onAsset = projectProcedure.input(z.object({ assetId: id }));

export const knowledgeRouter = router({
  assets: projectProcedure
    .input(z.object({ cursor: id.nullish() }))
    .query(({ ctx, input }) => listAssets(ctx.db, input)),
  text: onAsset.query(({ ctx, input }) => loadAssetText(ctx.db, input)),
  coverage: projectProcedure.query(({ ctx, input }) => loadCoverage(ctx.db, input.projectId)),
  skills: projectProcedure.query(({ ctx, input }) => listSkills(ctx.db, input.projectId)),

  addNote: projectProcedure.input(noteSchema).mutation((call) => perform(call, addNote)),
  upload: projectProcedure.input(uploadSchema).mutation((call) => perform(call, addUpload)),
  withdraw: onAsset.mutation((call) => perform(call, withdrawAsset)),
  saveSkill: projectProcedure.input(skillSchema).mutation((call) => perform(call, saveSkill)),
  setPolicy: projectProcedure
    .input(z.object({ writesWithoutSources: z.boolean() }))
    .mutation((call) => perform(call, setSourcePolicy)),
  retry: {
    estimate: projectProcedure.query((call) => estimateOf(call, retryUncovered)),
    run: projectProcedure.mutation((call) => perform(call, retryUncovered)),
  },
});
