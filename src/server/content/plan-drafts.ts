import { NO_REDO, isRedoTarget, type RedoTargets } from '@/domain/content/redo';
import { holdsPersonsText } from '@/domain/content/conflicts';
import { indexById, unique } from '@/domain/collections';
import type { Document } from '@/domain/document/document';
import { isTranslatable } from '@/domain/document/mask';
import type { Intent } from '@/domain/intents';
import type { Redo } from '@/domain/jobs';
import type { DraftTask, RevisionTask } from '@/domain/writing/tasks';
import type { Page } from '@/generated/prisma/client';
import type { Tx } from '@/server/database/client';
import { loadCitedTexts } from '@/server/knowledge/groundings';
import { loadCategoryPaths } from '@/server/planning/category';
import { linkCandidates } from '@/server/publishing/link-candidates';
import { loadRedoTargets } from './load-redo';
import { loadRevisions } from './load-revisions';

export type PlannedDraft = { page: Page } & (
  { kind: 'draft'; task: DraftTask } | { kind: 'revision'; task: RevisionTask; targets: RedoTargets }
);

const DEMO_FEEDBACK = 'This is placeholder text. Write what this part of the article should say.';

function demoTargets(document: Document): RedoTargets {
  return new Map(
    document.blocks.filter((block) => block.demo).map(({ id, hash }) => [id, { hash, feedback: DEMO_FEEDBACK }]),
  );
}

/** Works out what the model must write for source pages: a whole article, some blocks again, or (undefined) nothing. */
export async function planDrafts(
  tx: Tx,
  wanted: readonly { pageId: number; redo?: Redo }[],
): Promise<(PlannedDraft | undefined)[]> {
  if (wanted.length === 0) return [];
  const rows = await tx.page.findMany({
    where: { id: { in: wanted.map(({ pageId }) => pageId) }, status: { not: 'skipped' } },
    include: { article: { include: { meta: true } } },
  });
  const pages = indexById(rows);
  const revisions = await loadRevisions(
    tx,
    rows.map((page) => page.headRevisionId),
  );
  const redos = await loadRedoTargets(
    tx,
    wanted.map(({ redo }) => redo),
  );
  const categories = await loadCategoryPaths(
    tx,
    rows.flatMap(({ article }) => article.categoryId ?? []),
  );
  const links = await linkCandidates(
    tx,
    rows.map((page) => page.masterId),
  );
  const citedTexts = await loadCitedTexts(
    tx,
    rows.flatMap((page) => page.headRevisionId ?? []),
  );
  const demoProjects = await tx.projectSettings.findMany({
    where: { projectId: { in: unique(rows.map((page) => page.projectId)) }, usesDemoModel: true },
  });

  return wanted.map(({ pageId, redo }, at) => {
    const page = pages.get(pageId);
    if (!page) return undefined;
    const { article } = page;
    const document = revisions(page.headRevisionId)?.document;
    const keepsDemoText = demoProjects.some(({ projectId }) => projectId === page.projectId);
    const targets = redo ? redos[at]! : document && !keepsDemoText ? demoTargets(document) : NO_REDO;
    const writable = document?.blocks.filter(isTranslatable) ?? [];
    const blocks = writable.filter((block) => isRedoTarget(block, targets));
    const isWhole =
      writable.every((block) => block.by === 'forge' || blocks.includes(block)) && !writable.some(holdsPersonsText);

    if (document && blocks.length === 0) return undefined;
    if (document && !isWhole) {
      const requests = blocks.map(({ id }) => ({ blockId: id, feedback: targets.get(id)!.feedback }));
      const sources = citedTexts(
        page.headRevisionId!,
        blocks.map(({ id }) => id),
      );
      return { page, kind: 'revision', task: { document, requests, sources }, targets };
    }
    const category = categories.get(article.categoryId ?? 0);
    const task: DraftTask = {
      masterId: article.id,
      title: article.meta!.title,
      intent: article.intentType as Intent,
      targetWordCount: article.targetWordCount,
      category: { id: category?.id ?? 0, template: category?.template ?? null, path: category?.path ?? [] },
      links: links.get(article.id) ?? [],
      ...(redo && {
        feedback: unique([...targets.values()].map(({ feedback }) => feedback))
          .slice(0, 5)
          .join(' '),
      }),
    };
    return { page, kind: 'draft', task };
  });
}
