import type { Actor } from '@/domain/actor';
import type { Proposal } from '@/domain/context/analysis';
import { found, UserError } from '@/domain/errors';
import { keyOfTerm } from '@/domain/glossary/term';
import { type Db, Prisma, type Tx } from '@/server/database/client';
import type { Unit } from '@/server/database/unit-of-work';
import { changeGlossary } from '@/server/glossary/change-glossary';
import { updateProject } from '@/server/projects/update-project';
import { type JobState, queueContextJob, stateOfJob } from './context-jobs';

export async function requestAnalysis(
  unit: Unit,
  { projectId, url }: { projectId: number; url: string },
): Promise<void> {
  if (await unit.tx.projectSettings.count({ where: { projectId, usesDemoModel: true } })) {
    throw new UserError('The demo model cannot read a website; give the project a real model first.');
  }
  const analysis = { url, proposal: Prisma.DbNull };
  await unit.tx.siteAnalysis.upsert({ where: { projectId }, create: { projectId, ...analysis }, update: analysis });
  await queueContextJob(unit, projectId, 'context_analysis', url);
  unit.record({ type: 'context.requested', projectId, data: {} });
}

export async function describeAnalysis(
  tx: Tx,
  projectId: number,
): Promise<JobState & { url: string; proposal: Proposal | null }> {
  const state = await stateOfJob(tx, projectId, 'context_analysis');
  const analysis = await tx.siteAnalysis.findUnique({ where: { projectId } });
  return { ...state, url: analysis?.url ?? '', proposal: (analysis?.proposal ?? null) as Proposal | null };
}

/** Takes what an editor chose of the proposal, and drops the rest. A term that the glossary has stays as it is. */
export function settleProposal(
  db: Db,
  actor: Actor,
  { projectId, brief, terms }: { projectId: number; brief?: string; terms: string[] },
): Promise<void> {
  return changeGlossary(db, actor, projectId, async ({ unit, known, store }) => {
    const proposal = found((await describeAnalysis(unit.tx, projectId)).proposal, 'proposal');
    const added = proposal.terms.filter(({ term }) => terms.includes(term) && !known.has(keyOfTerm(term)));
    await store(added.map((term) => ({ ...term, translations: {} })));
    if (brief !== undefined) await updateProject(unit, { projectId, brief });
    await unit.tx.siteAnalysis.update({ where: { projectId }, data: { proposal: Prisma.DbNull } });
    unit.record({ type: 'context.accepted', projectId, data: { terms: added.length } });
  });
}
