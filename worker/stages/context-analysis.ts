import { analysisPrompt, type Proposal, proposalOf, replySchema } from '@/domain/context/analysis';
import { JobBlocked, JobCancelled } from '@/domain/jobs';
import type { SiteAnalysis } from '@/generated/prisma/client';
import { asJson } from '@/server/database/client';
import { loadGlossaryLanguages } from '@/server/glossary/load-glossary';
import { inHistory, type Shown } from '@worker/context/in-history';
import { readSite } from '@worker/context/read-site';
import { finishMessages, type Progress } from '@worker/delivery/history';
import type { Job, Stage } from '@worker/queue/stage';
import { scopeOf, type Services } from '@worker/services';

const CANDIDATES = 3;
const EXPECTED_TOKENS = 1200;

/** Proposes a brief and terms from the user's own website. Nothing changes until an editor accepts them. */
export function contextAnalysisStage(services: Services): Stage<'context_analysis', SiteAnalysis, Shown<Proposal>> {
  const { db, models } = services;

  async function analyse(url: string, job: Job, progress: Progress, signal: AbortSignal): Promise<Proposal> {
    await progress.step('reading_site');
    let pages = await readSite(db, url, signal);
    await progress.step('pages_read', { count: pages.length });
    await progress.step('asking_model');
    const { source } = await loadGlossaryLanguages(db, job.projectId);
    let retry: string | undefined;
    for (let candidate = 0; candidate < CANDIDATES; candidate++) {
      const reply = await models.ask(scopeOf(job, signal), {
        stage: 'category_gen',
        ...analysisPrompt(pages, source, retry),
        schema: replySchema,
        expectedOutputTokens: EXPECTED_TOKENS,
        reject: ({ brief }) => (brief.trim() === '' ? 'its brief is empty' : undefined),
      });
      if (reply.kind === 'ok') {
        const proposal = proposalOf(reply.value, pages);
        await progress.step('brief_proposed');
        await progress.step('terms_proposed', { count: proposal.terms.length });
        return proposal;
      }
      if (reply.kind === 'invalid') retry = reply.problem;
      else if (pages.length > 1) pages = pages.slice(0, Math.ceil(pages.length / 2));
      else break;
    }
    throw new JobBlocked(
      'NO_PROPOSAL',
      'The model gave no usable brief; choose another model for categories, and analyse again.',
    );
  }

  return {
    name: 'context_analysis',

    async load(jobs) {
      const asked = await db.siteAnalysis.findMany({ where: { projectId: { in: jobs.map((job) => job.projectId) } } });
      return jobs.map(
        (job) => asked.find((one) => one.projectId === job.projectId) ?? new JobCancelled('No site is named.'),
      );
    },

    run: ({ url }, job, signal) => inHistory(services, job, signal, (progress) => analyse(url, job, progress, signal)),

    async save(unit, finished) {
      for (const { input, result } of finished) {
        const { projectId, url } = input;
        const { value: proposal, messageIds } = result;
        await finishMessages(unit, projectId, messageIds);
        await unit.tx.siteAnalysis.updateMany({ where: { projectId, url }, data: { proposal: asJson(proposal) } });
        unit.record({
          type: 'context.proposed',
          projectId,
          data: { pages: proposal.pages.length, terms: proposal.terms.length },
        });
      }
    },
  };
}
