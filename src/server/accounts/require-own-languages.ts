import { z } from 'zod';
import { UserError } from '@/domain/errors';
import { languageName } from '@/domain/languages';
import type { Db } from '@/server/database/client';

const id = z.int32();
const named = z.object({ pageId: id, pageIds: z.array(id), revisionId: id, revisionIds: z.array(id) }).partial();

/** Refuses an input that names no page of the project, or any page or revision outside these languages. */
export async function requireOwnLanguages(
  db: Db,
  projectId: number,
  languages: string[],
  input: unknown,
): Promise<void> {
  const { pageId = 0, pageIds = [], revisionId = 0, revisionIds = [] } = named.parse(input);
  const pages = await db.$queryRaw<{ projectId: number; language: string }[]>`
    SELECT DISTINCT project_id AS "projectId", language FROM pages
    WHERE id = ANY(${[pageId, ...pageIds]}::integer[]
      || ARRAY(SELECT page_id FROM generated_contents WHERE id = ANY(${[revisionId, ...revisionIds]}::integer[])))`;
  if (pages.length === 0 || pages.some((page) => page.projectId !== projectId || !languages.includes(page.language))) {
    const own = new Intl.ListFormat('en').format(languages.map((code) => languageName(code)));
    throw new UserError(`You review only ${own}; leave other pages to their reviewers.`, 'forbidden');
  }
}
