import { chunks } from '@/domain/collections';
import { lockPages } from '@/server/content/lock-articles';
import { resumePages, skipPages } from '@/server/content/skip-pages';
import type { Unit } from '@/server/database/unit-of-work';
import type { ContentFile } from './read-content-folder';

const PAGES_AT_ONCE = 10_000;

/**
 * Takes down a translation whose file is now marked as a draft, and brings it back when the mark goes. Meanwhile its page
 * has no path, which tells it from one that a person skipped.
 */
export async function followDrafts(
  unit: Unit,
  projectId: number,
  articles: readonly { masterId: number; translations: ContentFile[] }[],
): Promise<void> {
  const files = new Map(
    articles.flatMap(({ masterId, translations }) =>
      translations.map((file) => [`${masterId} ${file.language}`, file] as const),
    ),
  );
  const draftPaths = [...files.values()].filter(({ isDraft }) => isDraft).map(({ path }) => path);
  for (const paths of chunks(draftPaths, PAGES_AT_ONCE)) {
    const drafts = await lockPages(unit.tx, { projectId, filePath: { in: paths }, status: { not: 'skipped' } });
    const leaving = { id: { in: drafts.map(({ id }) => id) } };
    await skipPages(unit, leaving);
    await unit.tx.page.updateMany({ where: leaving, data: { filePath: null } });
  }

  const down = await unit.tx.page.findMany({
    where: { projectId, status: 'skipped', filePath: null, fileRevisionId: { not: null } },
  });
  const returning = down.filter(({ masterId, language }) => files.get(`${masterId} ${language}`)?.isDraft === false);
  for (const some of chunks(returning, PAGES_AT_ONCE))
    await resumePages(unit, { id: { in: some.map(({ id }) => id) } });
}
