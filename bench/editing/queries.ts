import superjson from 'superjson';
import { rehearse } from '@/server/work/preview-work';
import type { Runtime } from '@/server/runtime';
import { editorApi } from '../editor-api';
import { EDITOR, percentile, seconds } from '../support';

const ROUNDS = 40;

/** Each procedure with its serialization, at the 95th percentile. Every round asks about something else. */
export async function timeQueries(
  runtime: Runtime,
  projectId: number,
  stringsId: number,
): Promise<Record<string, number>> {
  const { db } = runtime;
  const api = editorApi(runtime);
  const { items } = await api.review.queue({ projectId });
  const titles = await db.$queryRaw<
    { title: string }[]
  >`SELECT title FROM page_titles WHERE page_id % 5003 = 1 ORDER BY page_id`;
  const search = (text: string): Promise<unknown> => api.search.everything({ projectId, text });
  const queries: Record<string, (round: number) => Promise<unknown>> = {
    plan: (round) => api.plan.columns({ projectId, l1: 1 + (round % 16) }),
    'category picker': (round) => api.plan.categories({ projectId, level: 3, text: `field ${round % 16}` }),
    titles: (round) => api.titles.batches({ projectId, categoryId: 273 + round * 7 }),
    'review queue': (round) => api.review.queue({ projectId, page: 1 + round }),
    'review queue, filtered': (round) =>
      api.review.queue({
        projectId,
        ...[{ language: 'mt' }, { finding: 'facts' as const }, { assignee: 'me' }, { category: 1 }][round % 4],
      }),
    'next in the queue': (round) => api.review.next({ projectId, pageId: items[round]!.pageId }),
    workspace: (round) => api.review.workspace({ projectId, pageId: items[round]!.pageId }),
    'search, two letters': (round) => search(titles[round]!.title.slice(0, 2)),
    'search, a title half typed': (round) => search(titles[round]!.title.slice(0, 6 + round)),
    'search, a word in every title': (round) => search(['room', 'field', 'term', 'how to heat'][round % 4]!),
    'workspace, 5,000 keys': () => api.review.workspace({ projectId, pageId: stringsId }),
  };
  const figures: Record<string, number> = {};
  for (const [name, query] of Object.entries(queries)) {
    const times: number[] = [];
    for (let round = 0; round < ROUNDS; round++)
      times.push(await seconds(async () => superjson.stringify(await query(round))));
    figures[`${name}, p95 ms`] = 1000 * percentile(times, 0.95);
  }
  return figures;
}

/** What keeping a new page's title searchable adds to storing its revision, in groups of 23 as the pipeline does. */
export async function timeIndexing({ db }: Runtime): Promise<number> {
  const GROUPS = 200;
  const write = (isIndexed: boolean): Promise<number> =>
    rehearse(db, EDITOR, async ({ tx }) => {
      if (!isIndexed) await tx.$executeRaw`ALTER TABLE generated_contents DISABLE TRIGGER revisions_name_their_page`;
      return seconds(async () => {
        for (let group = 0; group < GROUPS; group++) {
          await tx.$executeRaw`
            INSERT INTO generated_contents (page_id, document, title, description, content_sha256, author_kind, author_name, reason, is_demo, has_model_text)
            SELECT pages.id, '{}', title, '', '', 'model', '', 'transcreation', false, true
            FROM pages JOIN page_titles ON page_id = pages.id - 120000 WHERE pages.master_id = ${9700 + group}::integer AND NOT is_source`;
        }
      });
    });
  return (((await write(true)) - (await write(false))) / (GROUPS * 23)) * 1e6;
}
