import { Prisma, type Tx } from '@/server/database/client';

const VERSIONED = ['publication_records', 'category_records', 'site_files'].map((name) => Prisma.raw(name));

/** Removes the project's unpublished release. Its row goes first, which stops whoever still writes to it. */
export async function discardDraft(tx: Tx, projectId: number): Promise<void> {
  const [draft] = await tx.$queryRaw<{ id: number }[]>`
    DELETE FROM publication_runs WHERE project_id = ${projectId} AND status <> 'published' RETURNING id`;
  if (!draft) return;
  for (const table of VERSIONED) {
    await tx.$executeRaw`
      WITH dropped AS (DELETE FROM ${table} WHERE from_run = ${draft.id})
      UPDATE ${table} SET to_run = NULL WHERE to_run = ${draft.id}`;
  }
}
