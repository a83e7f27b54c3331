import { z } from 'zod';
import { readKeywords } from '@/domain/files/keywords/read-keywords';
import { MAX_FILE_MEGABYTES } from '@/domain/files/limits';
import { readXliff } from '@/domain/files/xliff/read-xliff';
import { XLIFF_VERSIONS } from '@/domain/files/xliff/versions';
import { CSV_EXPORTS } from '@/server/files/export-csv';
import { zipMarkdown } from '@/server/files/export-markdown';
import { exportXliff } from '@/server/files/export-xliff';
import { clearKeywords, importKeywords, previewKeywords } from '@/server/files/import-keywords';
import { importXliff } from '@/server/files/import-xliff';
import { listKeywords } from '@/server/files/list-keywords';
import { projectProcedure, router } from '@/trpc/init';
import { languageCode } from '@/trpc/inputs';
import { perform } from '@/trpc/operations';

const upload = z.object({
  fileName: z.string().max(255),
  base64: z
    .string()
    .max(1.4e6 * MAX_FILE_MEGABYTES, `The file is larger than ${MAX_FILE_MEGABYTES} MB; split it into several files.`),
});

function read<Content>(
  { base64, fileName }: z.infer<typeof upload>,
  reader: (bytes: Uint8Array, fileName: string) => Content,
): Content {
  return reader(Buffer.from(base64, 'base64'), fileName);
}

export const filesRouter = router({
  keywords: projectProcedure.query(({ ctx, input }) => listKeywords(ctx.db, input.projectId)),
  previewKeywords: projectProcedure
    .input(upload)
    .mutation(async ({ ctx, input }) => previewKeywords(ctx.db, input.projectId, await read(input, readKeywords))),
  importKeywords: projectProcedure
    .input(upload)
    .mutation(async ({ ctx, input }) =>
      perform({ ctx, input: { ...input, file: await read(input, readKeywords) } }, importKeywords),
    ),
  clearKeywords: projectProcedure.mutation((call) => perform(call, clearKeywords)),
  exportXliff: projectProcedure
    .input(z.object({ language: languageCode, version: z.enum(XLIFF_VERSIONS), onlyUnapproved: z.boolean() }))
    .query(({ ctx, input }) => exportXliff(ctx.db, input)),
  importXliff: projectProcedure
    .input(upload)
    .mutation(({ ctx, input }) => perform({ ctx, input: { ...input, returned: read(input, readXliff) } }, importXliff)),
  exportCsv: projectProcedure
    .input(z.object({ table: z.enum(['articles', 'keywords']) }))
    .query(({ ctx, input }) => CSV_EXPORTS[input.table](ctx.db, input.projectId)),
  exportMarkdown: projectProcedure.query(async ({ ctx, input }) =>
    Buffer.from(await zipMarkdown(ctx.db, input.projectId)).toString('base64'),
  ),
});
