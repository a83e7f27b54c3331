import { chunks } from '@/domain/collections';
import { referenceLabels } from '@/domain/document/mask';
import { replacerOf, type Search } from '@/domain/review/replace-text';
import type { Run } from '@/domain/review/word-diff';
import { loadRevisions } from '@/server/content/load-revisions';
import { Prisma, type Tx } from '@/server/database/client';
import { mayHold } from './may-hold';

export interface FoundPage {
  pageId: number;
  revisionId: number;
  language: string;
  title: string;
  blocks: { blockId: string; count: number; isSafe: boolean; runs: Run[] }[];
}

export interface Found {
  pages: FoundPage[];
  /** Where the search stopped short, the `after` from which it goes on. */
  next: number | null;
}

const ARTICLES_AT_ONCE = 100;
const ENOUGH_PAGES = 400;
const ENOUGH_MS = 3000;
const CONTEXT = 60;

/** Shortens the unchanged stretches. */
function excerpt(runs: Run[]): Run[] {
  return runs.map((run, at) => {
    if (run.change || run.text.length < 3 * CONTEXT) return run;
    const start = at > 0 ? run.text.slice(0, CONTEXT) : '';
    const end = at < runs.length - 1 ? run.text.slice(-CONTEXT) : '';
    return { text: `${start}…${end}`.replace(/\p{Cs}/gu, '') };
  });
}

/** What a replacement would change in the pages' newest revisions. A large project is searched in stretches of whole articles. */
export async function findReplacements(
  db: Tx,
  { projectId, language, after, ...search }: Search & { projectId: number; language?: string | null; after: number },
): Promise<Found> {
  const replace = replacerOf(search);
  const deadline = Date.now() + ENOUGH_MS;
  const pages: FoundPage[] = [];
  let last = after;
  while (Date.now() < deadline) {
    const articles = await db.article.findMany({
      where: { projectId, titleStatus: 'approved', id: { gt: last } },
      select: { id: true },
      orderBy: { id: 'asc' },
      take: ARTICLES_AT_ONCE,
    });
    if (articles.length === 0) return { pages, next: null };
    const candidates = await db.$queryRaw<(Omit<FoundPage, 'blocks'> & { masterId: number })[]>`
      SELECT page.id AS "pageId", page.master_id AS "masterId", page.language, revision.id AS "revisionId", revision.title
      FROM pages page
      JOIN project_languages language ON language.project_id = page.project_id AND language.code = page.language
      JOIN LATERAL (SELECT id, title FROM generated_contents revision
        WHERE id = page.head_revision_id AND ${mayHold(search.find)} LIMIT 1) revision ON true
      WHERE page.master_id = ANY(${articles.map(({ id }) => id)}::integer[]) AND page.status <> 'skipped'
        ${language ? Prisma.sql`AND page.language = ${language}` : Prisma.empty}
      ORDER BY page.master_id, language.publication_order`;

    for (const some of chunks(candidates, ENOUGH_PAGES)) {
      const revisions = await loadRevisions(
        db,
        some.map(({ revisionId }) => revisionId),
      );
      for (const { masterId, ...page } of some) {
        if (masterId !== last && pages.length >= ENOUGH_PAGES) return { pages, next: last };
        last = masterId;
        const { document } = revisions(page.revisionId)!;
        const labels = referenceLabels(document.blocks);
        const blocks = document.blocks.flatMap((block) => {
          const replaced = replace(block, labels);
          if (!replaced) return [];
          const { count, isSafe, runs } = replaced;
          return { blockId: block.id, count, isSafe, runs: excerpt(runs) };
        });
        if (blocks.length > 0) pages.push({ ...page, blocks });
      }
    }
    last = articles.at(-1)!.id;
  }
  return { pages, next: last };
}
