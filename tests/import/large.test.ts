import { expect, test } from 'vitest';
import { skipPages } from '@/server/content/skip-pages';
import { importFolder } from '@/server/import/import-folder';
import { readContentFolder } from '@/server/import/read-content-folder';
import { setLanguages } from '@/server/languages/set-languages';
import { rehearse } from '@/server/work/preview-work';
import { consoleProject } from '@tests/console/support';
import { FIVE, markdownFile } from '@tests/content/article';
import { writeFiles } from '@tests/support/project';
import { editor } from '@tests/support/runtime';

test('a project with more articles and drafts than a query has parameters takes a file, a language and a skip', async () => {
  const { db, projectId } = await consoleProject();
  await db.$executeRaw`
    WITH article AS (
      INSERT INTO article_masters (project_id, title_status, intent_type, target_word_count)
      SELECT ${projectId}, 'approved', 'informational', 900 FROM generate_series(1, 33000) RETURNING id
    )
    INSERT INTO pages (project_id, master_id, language, is_source, status)
    SELECT ${projectId}, id, 'en', true, 'writing' FROM article`;
  await db.$executeRaw`ANALYZE article_masters, pages`;
  const folder = readContentFolder(writeFiles({ 'warm.md': markdownFile(FIVE) }), { sourceLanguage: 'en' });
  const [article] = folder.articles;
  article!.translations = Array.from({ length: 33_000 }, (_, at) => ({
    ...article!.source!,
    path: `warm.x-${at}.md`,
    language: `x-${at}`,
    isDraft: true,
  }));
  await rehearse(db, editor, async (unit, jobs) => {
    expect(await importFolder(unit, projectId, folder)).toMatchObject({ changedFiles: 1 });
    await setLanguages(unit, { projectId, codes: ['en', 'fr'] });
    expect(jobs.filter(({ stage }) => stage === 'source_content')).toHaveLength(33_000);
    await skipPages(unit, { projectId, isSource: true });
    expect(await unit.tx.page.count({ where: { status: 'skipped' } })).toBe(33_001);
  });
});
