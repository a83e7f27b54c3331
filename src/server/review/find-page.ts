import { found } from '@/domain/errors';
import type { Page } from '@/generated/prisma/client';
import type { RevisionOfPage } from '@/server/content/change-page';
import { type LoadedRevision, loadRevisions } from '@/server/content/load-revisions';
import type { Tx } from '@/server/database/client';

export interface PageOfProject {
  projectId: number;
  pageId: number;
}

export async function findPage(db: Tx, { projectId, pageId }: PageOfProject): Promise<Page> {
  return found(await db.page.findUnique({ where: { id: pageId, projectId } }), 'page');
}

/** A page and one revision of its history, for reading. */
export async function findRevision(db: Tx, input: RevisionOfPage): Promise<{ page: Page; revision: LoadedRevision }> {
  const page = await findPage(db, input);
  const revision = (await loadRevisions(db, [input.revisionId]))(input.revisionId);
  return { page, revision: found(revision?.pageId === page.id ? revision : undefined, 'revision') };
}
