import { indexById } from '@/domain/collections';
import { changedBlocks, planPropagation, type Propagation, type PropagationPlan } from '@/domain/content/propagate';
import type { Redo } from '@/domain/jobs';
import type { TranscreationTask } from '@/domain/writing/tasks';
import type { Page } from '@/generated/prisma/client';
import type { Tx } from '@/server/database/client';
import { loadGlossary } from '@/server/glossary/load-glossary';
import { loadRedoTargets } from './load-redo';
import { loadRevisions } from './load-revisions';
import { recall } from './translation-memory';

/** A translation, which need not have a page yet, and the source revision that it is to follow. */
export interface WantedTranscreation extends Pick<Page, 'masterId' | 'language' | 'headRevisionId'> {
  sourceRevisionId: number;
  redo?: Redo;
}

export interface PlannedTranscreation extends WantedTranscreation {
  propagation: Propagation;
  plan: PropagationPlan;
  task: TranscreationTask;
  /** The source revision that the head renders. */
  renderedRevisionId: number | null;
  /** A person's unaligned translation, which the model leaves alone unless it is asked to replace it. */
  isLeftAlone: boolean;
}

/** Works out what the model must write for translations of one project. Both the worker and estimates go by this. */
export async function planTranscreations(
  tx: Tx,
  projectId: number,
  wanted: readonly WantedTranscreation[],
): Promise<PlannedTranscreation[]> {
  if (wanted.length === 0) return [];
  const { usesDemoModel } = await tx.projectSettings.findUniqueOrThrow({ where: { projectId } });
  const rows = await tx.projectLanguage.findMany({ where: { projectId } });
  const languages = indexById(rows.map((language) => ({ ...language, id: language.code })));
  const glossary = await loadGlossary(tx, projectId);
  const revisions = await loadRevisions(
    tx,
    wanted.flatMap((one) => [one.sourceRevisionId, one.headRevisionId]),
  );
  const earlier = await loadRevisions(
    tx,
    wanted.map((one) => revisions(one.headRevisionId)?.sourceRevisionId),
  );
  const redos = await loadRedoTargets(
    tx,
    wanted.map((one) => one.redo),
  );

  const propagations = wanted.map((one, at): Propagation => {
    const head = revisions(one.headRevisionId);
    return {
      source: revisions(one.sourceRevisionId)!.document,
      head: head?.document,
      earlierSource: earlier(head?.sourceRevisionId)?.document,
      redo: redos[at]!,
      keepsDemoText: usesDemoModel,
    };
  });
  const memories = await recall(
    tx,
    projectId,
    wanted.map(({ language }, at) => ({ language, hashes: changedBlocks(propagations[at]!).map(({ hash }) => hash) })),
  );

  return wanted.map((one, at) => {
    const propagation = propagations[at]!;
    const isLeftAlone = !!propagation.head?.unaligned && one.redo?.cause !== 'request';
    const plan: PropagationPlan = isLeftAlone
      ? { requests: [], reused: [], kept: new Map(), conflicts: [] }
      : planPropagation(propagation, memories[at]!);
    const task = {
      source: propagation.source,
      language: languages.get(one.language)!,
      requests: plan.requests,
      kept: plan.kept,
      glossary,
    };
    const renderedRevisionId = revisions(one.headRevisionId)?.sourceRevisionId ?? null;
    return { ...one, propagation, plan, task, renderedRevisionId, isLeftAlone };
  });
}
