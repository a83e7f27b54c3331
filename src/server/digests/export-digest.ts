import { renderEmail } from '@/domain/digests/render-email';
import { found, UserError } from '@/domain/errors';
import { describeLanguage, languageName } from '@/domain/languages';
import { slugify } from '@/domain/slugs';
import { documentOf } from '@/server/content/stored-document';
import type { Tx } from '@/server/database/client';
import { loadGrounding } from '@/server/knowledge/groundings';

/** An issue's approved text in one language, as a file for a mailing service. Forge sends nothing. */
export async function exportDigest(
  db: Tx,
  { projectId, masterId, language }: { projectId: number; masterId: number; language: string },
): Promise<{ fileName: string; html: string }> {
  found(await db.digest.findFirst({ where: { masterId, projectId } }), 'issue');
  const page = await db.page.findFirst({
    where: { masterId, language, status: { not: 'skipped' } },
    include: { approved: true },
  });
  if (!page) throw new UserError('The issue has no text in that language; choose another.', 'not_found');
  const { approved } = page;
  if (!approved)
    throw new UserError(`The issue is not approved in ${languageName(language)}; review it first.`, 'conflict');
  return {
    fileName: `${slugify(approved.title, language)}.${language}.html`,
    html: renderEmail(documentOf(approved), describeLanguage(language), await loadGrounding(db, approved.id)),
  };
}
