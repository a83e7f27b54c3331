import { chunks } from '@/domain/collections';
import type { PlannedWork } from '@/domain/estimate';
import type { NewJob, Payload, StageName } from '@/domain/jobs';
import { findOutdated } from '@/server/content/find-outdated';
import { findWanted } from '@/server/content/find-wanted';
import { planDrafts } from '@/server/content/plan-drafts';
import { planTranscreations, type WantedTranscreation } from '@/server/content/plan-transcreations';
import type { Tx } from '@/server/database/client';

export interface TouchedPage {
  masterId: number;
  language: string;
  /** Blocks that the model would write. */
  blockIds: string[];
  /** How many the translation memory supplies. */
  reused: number;
  /** People's blocks that would become conflicts. */
  conflictIds: string[];
  /** An unaligned translation, which goes to a person as a whole. */
  goesStale: boolean;
}

const PAGES_AT_ONCE = 1000;
const USUAL_CHILDREN = 6;

/** The model work in some jobs of one project, with the transcreations that follow from their source texts. */
export async function workOfJobs(
  tx: Tx,
  projectId: number,
  allJobs: readonly NewJob[],
): Promise<{ work: PlannedWork[]; touched: TouchedPage[] }> {
  const jobs = [...new Map(allJobs.map((job) => [job.dedupeKey ?? job, job])).values()];
  const payloads = <Name extends StageName>(stage: Name): Payload<Name>[] =>
    jobs.filter((job) => job.stage === stage).map((job) => job.payload as Payload<Name>);
  const markets = await tx.projectLanguage.findMany({ where: { projectId, isSource: false } });
  const languages = markets.map(({ code }) => code);

  const opened = USUAL_CHILDREN * (await countSelfOpening(tx, projectId, payloads('category_gen')));
  const planning = [
    { kind: 'categories', count: payloads('category_gen').length },
    { kind: 'category_names', count: languages.length > 0 ? payloads('category_transcreation').length + opened : 0 },
    { kind: 'titles', count: payloads('article_titles').length + opened },
  ] as const;
  const work: PlannedWork[] = planning.filter(({ count }) => count > 0);
  for (const some of chunks(payloads('source_content'), PAGES_AT_ONCE)) {
    for (const draft of await planDrafts(tx, some)) {
      if (draft?.kind === 'revision') work.push({ kind: 'revision', task: draft.task });
      if (draft?.kind !== 'draft') continue;
      const { masterId, intent, targetWordCount } = draft.task;
      work.push({ kind: 'article', masterId, intent, targetWordCount, languages });
    }
  }

  const touched: TouchedPage[] = [];
  for (const some of chunks(await wantedBy(tx, payloads('transcreation'), payloads('qa')), PAGES_AT_ONCE)) {
    for (const { masterId, language, plan, task, isLeftAlone } of await planTranscreations(tx, projectId, some)) {
      if (plan.requests.length > 0) work.push({ kind: 'transcreation', task });
      const blockIds = plan.requests.map(({ blockId }) => blockId);
      touched.push({
        masterId,
        language,
        blockIds,
        reused: plan.reused.length,
        conflictIds: plan.conflicts,
        goesStale: isLeftAlone,
      });
    }
  }
  return { work, touched };
}

/** How many of these requests are for third-level categories that the project approves by itself. */
async function countSelfOpening(tx: Tx, projectId: number, requests: Payload<'category_gen'>[]): Promise<number> {
  const parentIds = requests.flatMap(({ parentId }) => parentId ?? []);
  if (parentIds.length === 0 || (await tx.projectSettings.count({ where: { projectId, autoApprovesL3: true } })) === 0)
    return 0;
  return tx.category.count({ where: { id: { in: parentIds }, level: 2 } });
}

async function wantedBy(
  tx: Tx,
  transcreations: Payload<'transcreation'>[],
  checks: Payload<'qa'>[],
): Promise<WantedTranscreation[]> {
  const queued = (await findWanted(tx, transcreations)).filter((one) => one !== undefined);
  const following = await findOutdated(
    tx,
    checks.map(({ revisionId }) => revisionId).toSorted((a, b) => a - b),
  );
  // Of several source revisions for one page, only the newest is transcreated.
  const newestLast = [...queued, ...following].toSorted((a, b) => a.sourceRevisionId - b.sourceRevisionId);
  return [
    ...new Map(newestLast.map((one) => [`${one.masterId} ${one.language} ${one.redo?.revisionId}`, one])).values(),
  ];
}
