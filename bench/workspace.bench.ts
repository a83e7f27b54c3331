import { makeDocument } from '@/domain/document/make-document';
import type { Db } from '@/server/database/client';
import { createProject } from '@/server/projects/create-project';
import { paragraph } from '@tests/content/article';
import { editorApi } from './editor-api';
import { EDITOR, percentile, seconds, withBenchRuntime } from './support';

const ARTICLES = 10_000;
/** These have 1,200 words in every language. The rest are short, which spares gigabytes that no list reads. */
const FULL_ARTICLES = 200;

/** The worst case for the queue: all 240,000 pages wait in it, and one in a thousand has a finding. */
async function seed(db: Db, projectId: number): Promise<void> {
  const documentOf = (paragraphs: number): string => {
    const body = Array.from({ length: paragraphs }, (_, at) => paragraph(at)).join('\n\n');
    return JSON.stringify(makeDocument({ title: 'Keeping a house warm', body }, 'model'));
  };
  await db.$executeRaw`
    INSERT INTO article_masters (project_id, title_status, intent_type, target_word_count)
    SELECT ${projectId}, 'approved', 'informational', 1200 FROM generate_series(1, ${ARTICLES})`;
  await db.$executeRaw`
    INSERT INTO pages (id, project_id, master_id, language, is_source, status, head_revision_id)
    SELECT (article.id - 1) * 24 + publication_order + 1 AS id, ${projectId}, article.id, code, is_source, 'in_review',
      (article.id - 1) * 24 + publication_order + 1
    FROM article_masters article, project_languages ORDER BY 1`;
  await db.$executeRaw`
    INSERT INTO generated_contents (id, page_id, source_revision_id, document, title, description, content_sha256,
      author_kind, author_name, reason, is_demo, has_model_text)
    SELECT id, id, CASE WHEN NOT is_source THEN (master_id - 1) * 24 + 1 END,
      CASE WHEN master_id <= ${FULL_ARTICLES} THEN ${documentOf(33)}::jsonb ELSE ${documentOf(0)}::jsonb END,
      'Article ' || master_id, '', '', 'model', 'writer', 'draft', false, true
    FROM pages`;
  await db.$executeRaw`SELECT setval('generated_contents_id_seq', ${ARTICLES * 24})`;
  await db.$executeRaw`
    INSERT INTO qa_results (project_id, revision_id, language, author_name, score, verdict, findings)
    SELECT project_id, id, language, 'writer', CASE WHEN id % 1000 = 0 THEN 98 ELSE 100 END, 'passed',
      CASE WHEN id % 1000 = 0 THEN '[{"check": "facts", "blockId": null}]' ELSE '[]' END::jsonb
    FROM pages`;
  await db.$executeRaw`
    INSERT INTO review_items (project_id, page_id, revision_id, status, reason, risk)
    SELECT project_id, id, id, 'pending', 'policy', id * 37 % 101 FROM pages`;
  await db.$executeRaw`ANALYZE`;
}

export default function benchmark(): Promise<Record<string, number>> {
  return withBenchRuntime({}, async (runtime) => {
    const { id: projectId } = await createProject(runtime.db, EDITOR, { topic: 'Heating', usesDemoModel: true });
    await seed(runtime.db, projectId);
    const { review, articles, changes } = editorApi(runtime);
    const search = { projectId, replacement: 'furnace', matchCase: false, wholeWords: true };
    const reads = {
      'queue, first page': () => review.queue({ projectId }),
      'queue, one language': () => review.queue({ projectId, language: 'mt' }),
      'queue, a rare finding': () => review.queue({ projectId, finding: 'facts' }),
      'queue, a filter that nothing meets': () => review.queue({ projectId, assignee: 'me' }),
      'next in the queue': () => review.next({ projectId, pageId: 2 }),
      'workspace, 1,200 words': () => review.workspace({ projectId, pageId: 2 }),
      'grid, 50 articles': () => articles.grid({ projectId }),
      'grid, title search': () => articles.grid({ projectId, search: 'article 77' }),
      'grid, a state that nothing has': () => articles.grid({ projectId, state: 'stale' }),
      'search, 400 pages found': () => changes.find({ ...search, find: 'boiler' }),
    };
    const figures: Record<string, number> = {};
    for (const [name, read] of Object.entries(reads)) {
      const times: number[] = [];
      for (let round = 0; round < 5; round++) times.push(await seconds(read));
      figures[`${name}, ms`] = percentile(times, 0.5) * 1000;
    }
    const { pages } = await changes.find({ ...search, find: 'boiler' });
    const chosen = pages.map((page) => ({ ...page, blockIds: page.blocks.map(({ blockId }) => blockId) }));
    const replacing = await seconds(() => changes.replace({ ...search, find: 'boiler', pages: chosen }));
    return { ...figures, 'replace, pages/s': pages.length / replacing };
  });
}
