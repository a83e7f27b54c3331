import { isDeepStrictEqual } from 'node:util';
import { groupBy, indexById } from '@/domain/collections';
import { goesToDeepl } from '@/domain/context/deepl';
import { applyPropagation } from '@/domain/content/propagate';
import type { Block, Document } from '@/domain/document/document';
import { contentHash } from '@/domain/document/make-document';
import { JobCancelled } from '@/domain/jobs';
import { addRevisions, type NewRevision } from '@/server/content/add-revisions';
import { writingJob } from '@/server/content/content-jobs';
import { findWanted } from '@/server/content/find-wanted';
import { loadRevisions } from '@/server/content/load-revisions';
import { lockPages } from '@/server/content/lock-articles';
import { type PlannedTranscreation, planTranscreations } from '@/server/content/plan-transcreations';
import { deeplLanguages } from '@/server/context/deepl-settings';
import { translateBlocks } from '@worker/context/translate-blocks';
import type { Stage } from '@worker/queue/stage';
import { scopeOf, type Services } from '@worker/services';
import { loadWriters } from '@worker/writing/load-writers';
import { recordOf } from '@worker/writing/record-of';
import type { Writer, Written } from '@worker/writing/writer';

type Input = PlannedTranscreation & { writer: Writer; byDeepl: string[] };

/** Brings one translation up to its approved source. Only blocks that have changed go to the model. */
export function transcreationStage(services: Services): Stage<'transcreation', Input, Written<Block[]> | undefined> {
  const { db } = services;
  return {
    name: 'transcreation',

    async load(jobs) {
      const writers = await loadWriters(
        services,
        jobs.map((job) => job.projectId),
      );
      const wanted = await findWanted(
        db,
        jobs.map((job) => job.payload),
      );
      const inputs = new Map<number, Input>();
      const positions = [...jobs.keys()].filter((at) => wanted[at]);
      for (const [projectId, own] of groupBy(positions, (at) => jobs[at]!.projectId)) {
        const plans = await planTranscreations(
          db,
          projectId,
          own.map((at) => wanted[at]!),
        );
        const byDeepl = await deeplLanguages(db, projectId);
        for (const [index, plan] of plans.entries())
          inputs.set(own[index]!, { ...plan, byDeepl, writer: writers.get(projectId)! });
      }
      return jobs.map(
        (_, at) =>
          inputs.get(at) ?? new JobCancelled('The page is skipped or withdrawn, or waits for its source’s approval.'),
      );
    },

    async run({ writer, task, byDeepl }, job, signal) {
      if (task.requests.length === 0) return undefined;
      if (goesToDeepl(task, byDeepl)) return translateBlocks(services, scopeOf(job, signal), task);
      return writer.transcreateBlocks(scopeOf(job, signal), task);
    },

    async save(unit, finished) {
      const pages = indexById(await lockPages(unit.tx, { id: { in: finished.map(({ job }) => job.payload.pageId) } }));
      const headOf = (pageId: number): number | null => pages.get(pageId)!.headRevisionId;
      const edited = finished.filter(({ job, input }) => headOf(job.payload.pageId) !== input.headRevisionId);
      const newerHeads = await loadRevisions(
        unit.tx,
        edited.map(({ job }) => headOf(job.payload.pageId)),
      );

      const revisions: NewRevision[] = [];
      for (const { job, input, result } of finished) {
        const page = pages.get(job.payload.pageId)!;
        const newer = newerHeads(page.headRevisionId);
        const head = newer?.document ?? input.propagation.head;
        // An edit is merged with what the model wrote. After a restore or a new file, the plan itself is out of date.
        const isReplanned =
          newer &&
          (newer.sourceRevisionId !== input.renderedRevisionId ||
            head?.unaligned !== input.propagation.head?.unaligned);
        const document = isReplanned ? undefined : follow(input, head, result?.value ?? []);
        if (!document) {
          unit.enqueue(writingJob(page));
        } else if (
          page.status === 'writing' ||
          input.sourceRevisionId !== input.renderedRevisionId ||
          !isDeepStrictEqual(document, head)
        ) {
          revisions.push({
            ...recordOf(job, result, 'transcreation'),
            document,
            sourceRevisionId: input.sourceRevisionId,
          });
        }
      }
      await addRevisions(unit, revisions);
    },
  };
}

function follow(
  { propagation, plan, isLeftAlone }: PlannedTranscreation,
  head: Document | undefined,
  written: Block[],
): Document | undefined {
  if (!isLeftAlone)
    return applyPropagation({ ...propagation, head }, [...plan.reused, ...written], new Date().toISOString());
  const { source, earlierSource = source } = propagation;
  return contentHash(source) === contentHash(earlierSource) ? head : { ...head!, stale: true };
}
