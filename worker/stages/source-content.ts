import { indexById } from '@/domain/collections';
import { carrySourceIdentity } from '@/domain/content/carry-identity';
import { applyRedo } from '@/domain/content/redo';
import { withAnchors } from '@/domain/document/anchors';
import type { Block, Document } from '@/domain/document/document';
import { JobBlocked, JobCancelled } from '@/domain/jobs';
import { addRevisions } from '@/server/content/add-revisions';
import { type LoadedRevision, loadRevisions } from '@/server/content/load-revisions';
import { lockPages } from '@/server/content/lock-articles';
import { type PlannedDraft, planDrafts } from '@/server/content/plan-drafts';
import { saveGroundings } from '@/server/knowledge/groundings';
import { loadContexts } from '@/server/knowledge/load-contexts';
import type { Stage } from '@worker/queue/stage';
import { scopeOf, type Services } from '@worker/services';
import { loadWriters } from '@worker/writing/load-writers';
import { recordOf } from '@worker/writing/record-of';
import type { Writer, Written } from '@worker/writing/writer';

type Input = PlannedDraft & { writer: Writer };
type Result = Written<Block[]> & { cites?: string[][] };

/** Writes an article or an issue in the source language, or some of its blocks again. */
export function sourceContentStage(services: Services): Stage<'source_content', Input, Result> {
  return {
    name: 'source_content',

    async load(jobs) {
      const writers = await loadWriters(
        services,
        jobs.map((job) => job.projectId),
      );
      const plans = await planDrafts(
        services.db,
        jobs.map((job) => job.payload),
      );
      const contexts = await loadContexts(
        services.db,
        plans.flatMap((plan) => (plan?.kind === 'draft' ? plan.task.masterId : [])),
      );
      return plans.map((plan) => {
        if (!plan) return new JobCancelled('The article needs no writing any more.');
        const writer = writers.get(plan.page.projectId)!;
        if (plan.kind === 'revision') return { ...plan, writer };
        const context = contexts.get(plan.task.masterId);
        return context instanceof JobBlocked ? context : { ...plan, writer, task: { ...plan.task, context } };
      });
    },

    async run(input, job, signal) {
      if (input.kind === 'revision') return input.writer.reviseBlocks(scopeOf(job, signal), input.task);
      const draft = await input.writer.draftArticle(scopeOf(job, signal), input.task);
      return { ...draft, value: draft.value.blocks };
    },

    async save(unit, finished) {
      const locked = await lockPages(unit.tx, { id: { in: finished.map(({ job }) => job.payload.pageId) } });
      const pages = indexById(locked);
      const revisions = await loadRevisions(
        unit.tx,
        locked.map((page) => page.headRevisionId),
      );
      const texts = finished.flatMap((one) => {
        const { pageId } = one.job.payload;
        const document = applyTo(revisions(pages.get(pageId)!.headRevisionId), one.input, one.result.value);
        return document ? { ...one, pageId, document } : [];
      });
      const added = await addRevisions(
        unit,
        texts.map(({ job, result, document }) => ({
          ...recordOf(job, result, 'draft'),
          document,
          sourceRevisionId: null,
        })),
      );
      await saveGroundings(
        unit.tx,
        texts.flatMap(({ input, result: { cites = [] }, pageId, document }) => {
          const context = input.kind === 'draft' && input.task.context;
          return context ? { revisionId: added.get(pageId)!, pageId, document, context, cites } : [];
        }),
      );
    },
  };
}

/** A person may have edited the page while the model wrote; their text stays. */
function applyTo(head: LoadedRevision | undefined, plan: PlannedDraft, blocks: Block[]): Document | undefined {
  if (!head) return { blocks };
  if (plan.kind === 'draft') {
    return head.id === plan.page.headRevisionId ? carrySourceIdentity(head.document, { blocks }) : undefined;
  }
  const proposals = indexById(blocks);
  const now = new Date().toISOString();
  return {
    blocks: withAnchors(
      head.document.blocks.map((block) => applyRedo(block, proposals.get(block.id), plan.targets, now)),
    ),
  };
}
