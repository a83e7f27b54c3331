import type { Block } from '@/domain/document/document';
import { found } from '@/domain/errors';
import { sha256 } from '@/domain/hash';
import type { Grounding } from '@/domain/knowledge/grounding';
import { describeLanguage } from '@/domain/languages';
import type { QaReport } from '@/domain/qa/report';
import type { Comment, Page, ReviewItem, TextDirection } from '@/generated/prisma/client';
import { pageStateSql } from '@/server/articles/page-states';
import { loadRevisions } from '@/server/content/load-revisions';
import type { Tx } from '@/server/database/client';
import { loadGrounding } from '@/server/knowledge/groundings';
import { IS_WITHDRAWN } from '@/server/publishing/release-sql';
import { liveRelease } from '@/server/publishing/releases';
import { findPage, type PageOfProject } from './find-page';
import { blockRenderer, rendererOf } from './render-preview';
import { type ReadBlock, readText, type ShownText, showText } from './show-text';

export interface ShownRevision extends ShownText {
  id: number;
  authorName: string;
  hasModelText: boolean;
  isUnaligned: boolean;
  /** An unaligned translation whose source has changed. */
  isStale: boolean;
  /** A newer source is approved, and this text has yet to follow it. */
  isBehindSource: boolean;
  orphans: Pick<Block, 'id' | 'text' | 'edited'>[];
  qa: QaReport | null;
  grounding?: Grounding;
  /** The source revision that a translation renders. */
  source?: ShownText<ReadBlock> & { language: string; direction: TextDirection };
}

export interface Workspace {
  page: Pick<Page, 'id' | 'masterId' | 'language' | 'isSource' | 'status' | 'approvedRevisionId'> & {
    direction: TextDirection;
    title: string;
  };
  /** False for a reviewer of other languages. */
  isOwnLanguage: boolean;
  revision?: ShownRevision;
  /** The page's latest review item. */
  review: Pick<ReviewItem, 'status' | 'reason' | 'assigneeId' | 'decidedBy' | 'note'> | null;
  /** Work on this page that is under way or blocked, or a release that held it back. */
  job?: { state: 'active' | 'blocked' | 'held'; message: string | null };
  /** Kept off the site, whatever is approved. */
  isWithdrawn: boolean;
  /** Withdrawn, but no release has taken it down yet. */
  isLeaving: boolean;
  comments: Comment[];
  /** The article's pages, the source first and the rest in publication order. */
  siblings: Pick<Page, 'id' | 'language' | 'status'>[];
  /** Changes whenever any of this does, and can be asked for without the text. */
  stamp: string;
}

interface Surroundings extends Omit<Workspace, 'revision' | 'isOwnLanguage'> {
  sourcePage: Page & { direction: TextDirection };
}

/** All that the workspace shows of a page: its newest revision, unless another is named. */
export async function loadWorkspace(
  db: Tx,
  input: PageOfProject & { revisionId?: number; ownLanguages?: string[] },
): Promise<Workspace> {
  const page = await findPage(db, input);
  const { sourcePage, ...surroundings } = await loadSurroundings(db, page);
  const revisionId = input.revisionId ?? page.headRevisionId;
  const revision = revisionId ? await showRevision(db, page, revisionId, sourcePage) : undefined;
  return {
    ...surroundings,
    page: { ...surroundings.page, title: revision?.blocks[0]?.text ?? surroundings.page.title },
    isOwnLanguage: input.ownLanguages?.includes(page.language) ?? true,
    revision,
  };
}

export async function loadStamp(db: Tx, input: PageOfProject): Promise<string> {
  return (await loadSurroundings(db, await findPage(db, input))).stamp;
}

async function loadSurroundings(db: Tx, page: Page): Promise<Surroundings> {
  const { id, projectId, masterId, language, isSource, status, approvedRevisionId } = page;
  const [pages, languages, meta, review, comments, [job], withdrawals] = await Promise.all([
    db.page.findMany({ where: { masterId } }),
    db.projectLanguage.findMany({ where: { projectId }, orderBy: [{ isSource: 'desc' }, { publicationOrder: 'asc' }] }),
    db.articleMeta.findUnique({ where: { masterId } }),
    db.reviewItem.findFirst({
      where: { pageId: id },
      select: { status: true, reason: true, assigneeId: true, decidedBy: true, note: true },
      orderBy: { id: 'desc' },
    }),
    db.comment.findMany({ where: { pageId: id }, orderBy: { id: 'asc' } }),
    db.$queryRaw<NonNullable<Workspace['job']>[]>`
      SELECT 'active' AS state, error_message AS message FROM generation_jobs
      WHERE order_key = ${`page:${id}`} AND status IN ('pending', 'running')
      UNION ALL SELECT 'blocked', error_message FROM generation_jobs
      WHERE project_id = ${projectId} AND status = 'blocked' AND resolved_at IS NULL
        AND master_id = ${masterId} AND language = ${language}
      UNION ALL SELECT 'held', reason FROM held_pages WHERE page_id = ${id} AND revision_id = ${page.headRevisionId}
      ORDER BY 1 LIMIT 1`,
    db.$queryRaw<unknown[]>`SELECT 1 FROM pages page WHERE id = ${id} AND ${IS_WITHDRAWN}`,
  ]);
  // A language that has left the project keeps its pages.
  const directionOf = (code: string): TextDirection =>
    (languages.find((one) => one.code === code) ?? describeLanguage(code)).direction;
  const sourcePage = pages.find((one) => one.isSource)!;
  const title = meta?.title ?? '';
  const shown = {
    page: { id, masterId, language, isSource, status, approvedRevisionId, direction: directionOf(language), title },
    review,
    job,
    isWithdrawn: withdrawals.length > 0,
    isLeaving: withdrawals.length > 0 && (await isLive(db, page)),
    comments,
    siblings: languages
      .flatMap(({ code }) => pages.find((one) => one.language === code) ?? [])
      .map((one) => ({ id: one.id, language: one.language, status: one.status })),
  };
  return {
    ...shown,
    sourcePage: { ...sourcePage, direction: directionOf(sourcePage.language) },
    stamp: sha256(JSON.stringify([shown, page.headRevisionId, sourcePage.approvedRevisionId])),
  };
}

async function isLive(db: Tx, { id, projectId }: Page): Promise<boolean> {
  const states = pageStateSql(projectId, (await liveRelease(db, projectId))?.runId ?? 0);
  const rows = await db.$queryRaw<unknown[]>`SELECT 1 FROM pages page WHERE id = ${id} AND ${states.isLive}`;
  return rows.length > 0;
}

async function showRevision(
  db: Tx,
  page: Page,
  id: number,
  sourcePage: Surroundings['sourcePage'],
): Promise<ShownRevision> {
  const [stored, own, render, renderSource, grounding] = await Promise.all([
    db.revision.findUnique({
      where: { id, pageId: page.id },
      select: {
        authorName: true,
        hasModelText: true,
        qaResult: { select: { score: true, verdict: true, findings: true } },
      },
    }),
    loadRevisions(db, [id, page.approvedRevisionId]),
    rendererOf(db, page),
    rendererOf(db, sourcePage),
    loadGrounding(db, id),
  ]);
  const { qaResult, ...about } = found(stored, 'revision');
  const { document, sourceRevisionId } = own(id)!;
  const approved = own(page.approvedRevisionId);
  const sources = await loadRevisions(db, [sourceRevisionId, approved?.sourceRevisionId]);
  const source = sources(sourceRevisionId)?.document;
  return {
    id,
    ...about,
    ...showText(document, { renderBlock: blockRenderer(render, document), approved: approved?.document }, source),
    isUnaligned: !!document.unaligned,
    isStale: !!document.stale && sourceRevisionId !== approved?.sourceRevisionId,
    isBehindSource: sourceRevisionId !== null && sourceRevisionId < (sourcePage.approvedRevisionId ?? 0),
    orphans: (document.orphans ?? []).flatMap(({ conflicts = [], ...block }) =>
      [block, ...conflicts.map(({ proposal }) => proposal)]
        .filter(({ by }) => by === 'person')
        .map(({ text, edited }, at) => ({ id: `${block.id} ${at}`, text, edited })),
    ),
    grounding,
    qa: qaResult as QaReport | null,
    source: source && {
      ...readText(source, {
        renderBlock: blockRenderer(renderSource, source),
        approved: sources(approved?.sourceRevisionId)?.document,
      }),
      language: sourcePage.language,
      direction: sourcePage.direction,
    },
  };
}
