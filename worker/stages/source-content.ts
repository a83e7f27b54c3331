import { indexById } from '@/domain/collections';
import { carrySourceIdentity } from '@/domain/content/carry-identity';
import { applyRedo } from '@/domain/content/redo';
import { withAnchors } from '@/domain/document/anchors';
import type { Block, Document } from '@/domain/document/document';
import { JobCancelled } from '@/domain/jobs';
import { addRevisions } from '@/server/content/add-revisions';
import { type LoadedRevision, loadRevisions } from '@/server/content/load-revisions';
import { lockPages } from '@/server/content/lock-articles';
import { type PlannedDraft, planDrafts } from '@/server/content/plan-drafts';
import type { Stage } from '@worker/queue/stage';
import { scopeOf, type Services } from '@worker/services';
import { recordOf } from '@worker/writing-record';
import { loadWriters } from '@worker/writing/load-writers';
import type { Writer, Written } from '@worker/writing/writer';

type Input = PlannedDraft & { writer: Writer };

/** Writes an article in the source language, or some of its blocks again. */
export function sourceContentStage(services: Services): Stage<'source_content', Input, Written<Block[]>> {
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
      return plans.map((plan) =>
        plan
          ? { ...plan, writer: writers.get(plan.page.projectId)! }
          : new JobCancelled('The article needs no writing any more.'),
      );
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
      await addRevisions(
        unit,
        finished.flatMap(({ job, input, result }) => {
          const document = applyTo(revisions(pages.get(job.payload.pageId)!.headRevisionId), input, result.value);
          return document ? { ...recordOf(job, result, 'draft'), document, sourceRevisionId: null } : [];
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
