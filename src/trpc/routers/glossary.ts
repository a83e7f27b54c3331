import { z } from 'zod';
import { MAX_GLOSSARY_BYTES } from '@/domain/glossary/term';
import { deleteTerm } from '@/server/glossary/delete-term';
import { exportGlossary } from '@/server/glossary/export-glossary';
import { importGlossary } from '@/server/glossary/import-glossary';
import { loadGlossary } from '@/server/glossary/load-glossary';
import { saveTerm, termSchema } from '@/server/glossary/save-term';
import { id, projectProcedure, router } from '@/trpc/init';

const file = z.object({
  fileName: z.string().max(255),
  base64: z.string().max(1.4 * MAX_GLOSSARY_BYTES, 'The file is larger than 5 MB; split it into several files.'),
});

export const glossaryRouter = router({
  list: projectProcedure.query(({ ctx, input }) => loadGlossary(ctx.db, input.projectId)),
  save: projectProcedure.input(termSchema).mutation(({ ctx, input }) => saveTerm(ctx.db, ctx.actor, input)),
  delete: projectProcedure.input(z.object({ id })).mutation(({ ctx, input }) => deleteTerm(ctx.db, ctx.actor, input)),
  import: projectProcedure
    .input(file)
    .mutation(({ ctx, input }) =>
      importGlossary(ctx.db, ctx.actor, { ...input, bytes: Buffer.from(input.base64, 'base64') }),
    ),
  export: projectProcedure.query(({ ctx, input }) => exportGlossary(ctx.db, input.projectId)),
});
